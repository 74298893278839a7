/** Follows lines from the text that ran to the text in the editor. Lines count from 1. */
export interface LineMap {
  /** Where a line that ran stands now. A line that was changed stands nowhere. */
  toEdited(line: number): number | undefined;
  toRan(line: number): number | undefined;
}

/** A line is followed only if all the lines above it, or all those below it, are unchanged too. */
export function lineMapOf(ranText: string, editedText: string): LineMap {
  const ran = ranText.split('\n');
  const edited = editedText.split('\n');
  const fewest = Math.min(ran.length, edited.length);
  let sameAbove = 0;
  while (sameAbove < fewest && ran[sameAbove] === edited[sameAbove]) sameAbove += 1;
  let sameBelow = 0;
  while (sameAbove + sameBelow < fewest && ran.at(-1 - sameBelow) === edited.at(-1 - sameBelow))
    sameBelow += 1;

  const follow = (from: string[], to: string[]) => (line: number) => {
    if (!(line >= 1 && line <= from.length)) return undefined;
    if (line <= sameAbove) return line;
    return line > from.length - sameBelow ? line + to.length - from.length : undefined;
  };
  return { toEdited: follow(ran, edited), toRan: follow(edited, ran) };
}
