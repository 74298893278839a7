/** The same values as the solvers find, with nothing kept. Each is sent to a worker as text. */

export function bareMemory(text) {
  const deck = Number(text);
  let above = new Float64Array(deck / 2 + 1);
  let row = new Float64Array(deck / 2 + 1);
  for (let cards = 2; cards <= deck; cards += 2) {
    for (let known = cards / 2; known >= 0; known--) {
      const unknown = cards - known;
      const fresh = unknown - known;
      let sum = known > 0 ? (known / unknown) * (1 + above[known - 1]) : 0;
      if (fresh > 0) {
        const chance = fresh / (unknown * (unknown - 1));
        sum += chance * (1 + above[known] + known * (2 + above[known]));
        if (fresh > 2) sum += chance * (fresh - 2) * (1 + row[known + 2]);
      }
      row[known] = sum;
    }
    [above, row] = [row, above];
  }
  return above[0];
}

export function bareBrackets(text) {
  const stack = new Int32Array(text.length / 2 + 1);
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) === 40) stack[++depth] = 0;
    else stack[depth - 1] ^= stack[depth--] + 1;
  }
  return stack[0];
}
