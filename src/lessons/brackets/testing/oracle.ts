/** The bracket game by brute force. It imports nothing, and knows neither xor nor the +1. */

function stringsOf(pairs) {
  if (pairs === 0) return [''];
  return [...Array(pairs).keys()].flatMap((inner) => {
    const rests = stringsOf(pairs - 1 - inner);
    return stringsOf(inner).flatMap((inside) => rests.map((rest) => `(${inside})${rest}`));
  });
}

export const stringsUpTo = (pairs) => [...Array(pairs + 1).keys()].flatMap(stringsOf);

/** Each move: where its pair opens, from 1, and what it leaves. */
export function movesFrom(text) {
  const moves = [];
  const open = [];
  for (const [at, mark] of [...text].entries()) {
    if (mark === '(') open.push(at);
    else moves.push({ at: open.at(-1) + 1, left: text.slice(0, open.pop()) + text.slice(at + 1) });
  }
  return moves.sort((one, other) => one.at - other.at);
}

const known = new Map();

export function valueOf(text) {
  if (!known.has(text)) {
    const reached = new Set(movesFrom(text).map(({ left }) => valueOf(left)));
    let value = 0;
    while (reached.has(value)) value++;
    known.set(text, value);
  }
  return known.get(text);
}

export const winningMovesOf = (text) =>
  movesFrom(text)
    .filter(({ left }) => valueOf(left) === 0)
    .map(({ at }) => at);
