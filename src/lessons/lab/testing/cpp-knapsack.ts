/** The log of a knapsack in C++, written here by following that program's loops. */
import { logFromText } from '$lib/program/testing/text-log';

export const SOURCE = `for (int i = 1; i <= n; i++) {
  cin >> weight >> value;
  for (int w = 0; w <= capacity; w++)
    if (w < weight) dp[i][w] = dp[i - 1][w]; // too heavy
    else dp[i][w] = std::max(dp[i - 1][w], dp[i - 1][w - weight] + value); // leave it or take it
} /* dp[i][w]: the most value in room {w}, up to item {i} */
cout << dp[n][capacity] << '\\n';`;

const cell = { name: 'dp', depth: 2, indices: ['i', 'w'], loopDepth: 2 };
const read = (at, more) => ({ ...cell, role: 'read', at, isIndexComputed: true, ...more });
const write = (at, target, outcome, values) => ({
  ...cell,
  role: 'write',
  at,
  target,
  conditions: [['isHeavy', outcome]],
  mayComeFromTable: true,
  values,
});
const TAKE = '5: dp[i - 1][w - weight] + value';
const BEST = '5: std::max(dp[i - 1][w], dp[i - 1][w - weight] + value)';

const SITES = {
  turn: { role: 'turn', at: '3: for', name: 'w', loopDepth: 2 },
  isHeavy: {
    role: 'test',
    at: '4: w < weight',
    isDetail: true,
    comparison: '<',
    sides: ['4: |w| <', '4: weight'],
    values: {
      room: { role: 'plain-variable', at: '4: |w| <', name: 'w' },
      weight: { role: 'plain-variable', at: '4: weight', name: 'weight', isItem: true },
    },
  },
  copy: write('4: dp[i - 1][w]', '4: dp[i][w]', 1, { above: read('4: dp[i - 1][w]') }),
  best: write(BEST, '5: dp[i][w]', 0, {
    leave: read('5: dp[i - 1][w]', { options: [['max', 0]] }),
    take: read('5: dp[i - 1][w - weight]', { options: [['max', 1]] }),
    value: { role: 'variable', at: '5: value', name: 'value', isItem: true, options: [['max', 1]] },
    left: { role: 'option', at: '5: dp[i - 1][w]', options: [['max', 0]] },
    taken: { role: 'option', at: TAKE, options: [['max', 1]] },
    max: { role: 'choice', at: BEST, selects: 'max' },
  }),
  print: {
    role: 'print',
    at: '7: dp[n][capacity]',
    values: { answer: read('7: dp[n][capacity]') },
  },
  row: { role: 'row', name: 'dp', depth: 1 },
};

export function knapsackLog(capacity, items) {
  const emptyRow = () => new Array(capacity + 1).fill(0);
  const dp = [emptyRow(), ...items.map(emptyRow)];
  const containers = { dp: dp.map((_, i) => `row${i}`) };
  for (const name of containers.dp) containers[name] = emptyRow();
  const records = containers.dp.map((name, i) => `row dp[${i}] = ${name}`);
  const logCell = (site, i, w) => records.push(`${site} row${i}[${w}] = ${dp[i][w]}`);

  for (const [before, [weight, value]] of items.entries())
    for (let w = 0; w <= capacity; w += 1) {
      const i = before + 1;
      records.push(
        `turn = ${w}`,
        `room = ${w}`,
        `weight = ${weight}`,
        `isHeavy = ${+(w < weight)}`,
      );
      if (w < weight) {
        logCell('above', before, w);
        dp[i][w] = dp[before][w];
        logCell('copy', i, w);
        continue;
      }
      logCell('leave', before, w);
      logCell('take', before, w - weight);
      dp[i][w] = Math.max(dp[before][w], dp[before][w - weight] + value);
      const isTaken = dp[i][w] > dp[before][w];
      const loser = isTaken
        ? `left = ${dp[before][w]}`
        : `taken = ${dp[before][w - weight] + value}`;
      records.push(`value = ${value}`, loser, `max [${+isTaken}] = ${dp[i][w]}`);
      logCell('best', i, w);
    }
  logCell('answer', items.length, capacity);
  records.push('print');
  const output = `${dp[items.length][capacity]}\n`;
  return logFromText({
    source: SOURCE,
    comments: SOURCE.split('\n').flatMap((line, at) =>
      (line.match(/\/[/*].*/) ?? []).map((comment) => `${at + 1}: ${comment}`),
    ),
    containers,
    sites: SITES,
    records: records.join('\n'),
    output,
  });
}
