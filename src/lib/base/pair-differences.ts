/**
 * A recorded game lists thousands of moves such as `[48, 72], [49, 71], [50, 70]`, which compress
 * badly. As differences from the pair before, they are `[48, 72], [1, -1], [1, -1]`,
 * which compress to little.
 */
const PAIR = /\[(0|-?[1-9]\d*), (0|-?[1-9]\d*)\]/g;

export function toPairDifferences(json: string): string {
  let before = [0, 0];
  return json.replace(PAIR, (_, first: string, second: string) => {
    const pair = [Number(first), Number(second)];
    const difference = [pair[0] - before[0], pair[1] - before[1]];
    before = pair;
    return `[${difference.join(', ')}]`;
  });
}

export function fromPairDifferences(json: string): string {
  let pair = [0, 0];
  return json.replace(PAIR, (_, first: string, second: string) => {
    pair = [pair[0] + Number(first), pair[1] + Number(second)];
    return `[${pair.join(', ')}]`;
  });
}
