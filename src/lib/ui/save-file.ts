/** Has the browser download a file. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // The download has its own hold on the content once it starts.
  requestAnimationFrame(() => URL.revokeObjectURL(link.href));
}

const MOST_SLUG_WORDS = 8;

/** Turns a title into a part of a file's name. */
export const slugOf = (words: string) =>
  words
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.slice(0, MOST_SLUG_WORDS)
    .join('-') ?? 'untitled';
