/**
 * Keeps the Markdown code blocks whose fence matches `tag`, or else the first block. `code` is the
 * same lines without their comments and texts. Every line keeps its number.
 */
export function insideFences(lines: string[], code: string[], tag: RegExp): string[] {
  const fences = [...code.keys()].filter((index) => /^\s*```[\w+ ]*$/.test(code[index]));
  if (fences.length === 0) return lines;
  // A lone fence at the end closes a block whose start was not copied.
  if (fences.length === 1 && !lines.slice(fences[0] + 1).some((line) => line.trim()))
    return lines.slice(0, fences[0]);
  const blocks = fences
    .map((from, index) => ({ from, to: fences[index + 1] ?? Infinity }))
    .filter((_, index) => index % 2 === 0);
  const taggedBlocks = blocks.filter(({ from }) => tag.test(lines[from]));
  const keptBlocks = taggedBlocks.length > 0 ? taggedBlocks : blocks.slice(0, 1);
  return lines.map((line, index) =>
    keptBlocks.some(({ from, to }) => from < index && index < to) ? line : '',
  );
}
