/** Descriptions, each with a check of an input's text that is written apart from the generator. */
const numbersIn = (line) => (line ? line.split(' ').map(Number) : []);
const isIn = (low, high) => (value) => Number.isInteger(value) && value >= low && value <= high;

function isSimple(size, edges) {
  const pairs = new Set(edges.map((edge) => `${edge.slice(0, 2).toSorted()}`));
  const isEdge = ([from, to]) => from !== to && [from, to].every(isIn(1, size));
  return pairs.size === edges.length && edges.every(isEdge);
}

function reachedFrom(start, edges) {
  const reached = new Set(edges.filter(([from]) => from === start).map(([, to]) => to));
  for (const vertex of reached)
    for (const [from, to] of edges) if (from === vertex) reached.add(to);
  return reached;
}

const bothWays = (edges) =>
  edges.flatMap(([from, to]) => [
    [from, to],
    [to, from],
  ]);

/** Each check takes the lines of an input. */
export const FORMATS = {
  'n W\nn lines: w v\n1 <= n <= 40\n1 <= w <= W <= 500\n-9 <= v <= 10^9'(lines) {
    const [[n, most], ...items] = lines.map(numbersIn);
    const isItem = (item) => item.length === 2 && isIn(1, most)(item[0]) && isIn(-9, 1e9)(item[1]);
    return isIn(1, 40)(n) && isIn(1, 500)(most) && items.length === n && items.every(isItem);
  },
  'n q\na[n]\nk\nq lines: l r\n2 <= n <= 30\n0 <= q <= 9\n1 <= l < r <= n\n0 <= a_i <= k <= 99'(
    lines,
  ) {
    const [[n, q], a, [k], ...asked] = lines.map(numbersIn);
    const isStretch = ([l, r]) => isIn(1, r - 1)(l) && r <= n;
    return a.length === n && a.every(isIn(0, k)) && asked.length === q && asked.every(isStretch);
  },
  'n\np[n-1]\npermutation(n)\n2 <= n <= 30\n1 <= p_i <= i'(lines) {
    const [[n], parents, order] = lines.map(numbersIn);
    const isParent = (parent, at) => isIn(1, at + 1)(parent);
    const isOrder = new Set(order).size === n && order.length === n && order.every(isIn(1, n));
    return parents.length === n - 1 && parents.every(isParent) && isOrder;
  },
  'n\nh[n]\nc[n]\n1 <= n <= 20\n1 <= h_1 < h_2 < ... < h_n <= 25\n1 <= c <= 30\nAll c_i are distinct.'(
    lines,
  ) {
    const [[n], heights, coins] = lines.map(numbersIn);
    const isRising = heights.every((height, at) => isIn((heights[at - 1] ?? 0) + 1, 25)(height));
    return (
      heights.length === n && isRising && new Set(coins).size === n && coins.every(isIn(1, 30))
    );
  },
  'h w\nh lines: string(w, .#)\nbrackets(k)\n1 <= h, w, k <= 12'(lines) {
    const [height, width] = numbersIn(lines[0]);
    let rest = lines.at(-1);
    while (rest.includes('()')) rest = rest.replace('()', '');
    const isRow = (row) => new RegExp(`^[.#]{${width}}$`).test(row);
    return lines.length === height + 2 && lines.slice(1, -1).every(isRow) && lines.at(-1) && !rest;
  },
  'n\na[n]\ntree(n): w\n1 <= n <= 40\n1 <= u, v <= n\n1 <= a, w <= 5'(lines) {
    const [[n], values, ...edges] = lines.map(numbersIn);
    const isJoined = n === 1 || reachedFrom(1, bothWays(edges)).size === n;
    const hasWeights = edges.every((edge) => edge.length === 3 && isIn(1, 5)(edge[2]));
    return (
      values.length === n && edges.length === n - 1 && isSimple(n, edges) && isJoined && hasWeights
    );
  },
  'n m s t\ngraph(n, m)\n2 <= n <= 15\n0 <= m <= 200\n1 <= s, t <= n\ns != t\n1 <= u < v <= n'(
    lines,
  ) {
    const [[n, m, s, t], ...edges] = lines.map(numbersIn);
    const isOrdered = edges.every(([from, to]) => from < to);
    return edges.length === m && isSimple(n, [[s, t]]) && isSimple(n, edges) && isOrdered;
  },
  'n m\ndag(n, m)\n2 <= n <= 15\n1 <= m <= 40'(lines) {
    const [[n, m], ...edges] = lines.map(numbersIn);
    const hasCycle = edges.some(([from]) => reachedFrom(from, edges).has(from));
    return isIn(1, 40)(m) && edges.length === m && isSimple(n, edges) && !hasCycle;
  },
  't cases:\n  n\n  p[n]\n1 <= t <= 9\n2 <= n <= 20\nsum of n <= 30\n0.01 <= p <= 0.99'([
    count,
    ...rest
  ]) {
    const sizes = rest.filter((_, at) => at % 2 === 0).map(Number);
    const isCase = (n, at) =>
      n >= 2 && new RegExp(`^( ?0\\.(?!00)\\d\\d){${n}}$`).test(rest[2 * at + 1]);
    const total = sizes.reduce((sum, n) => sum + n);
    return sizes.length === Number(count) && sizes.every(isCase) && total <= 30;
  },
};
