/** Hands the reader a file to keep. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // The download has its own hold on the content once it starts.
  requestAnimationFrame(() => URL.revokeObjectURL(link.href));
}

/** Some words as part of a file's name. */
export const slugOf = (words: string) =>
  words
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.slice(0, 8)
    .join('-') ?? 'untitled';
