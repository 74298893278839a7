/**
 * Stands in for the `entities` package in the script, where its table of names would weigh 16 kB.
 * A browser has that table already.
 */

/** Decodes one name between & and ;. An unknown name is returned as it is. */
export function decodeHTMLStrict(entity: string): string {
  const field = document.createElement('textarea');
  field.innerHTML = entity;
  // A browser also reads the start of a longer name, as in `&notes;`, and leaves the rest.
  const isPartlyRead = field.value.length > 1 && field.value.endsWith(';');
  return isPartlyRead ? entity : field.value;
}
