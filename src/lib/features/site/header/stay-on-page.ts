/**
 * Handles a press on a link to the page that is open: it only scrolls to the top. Following the link
 * would drop the stage's state from the address.
 */
export function stayOnPage(event: MouseEvent): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  scrollTo(0, 0);
}
