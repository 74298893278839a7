/** The log of a knapsack in C++, written here by following that program's loops. */
import { logFromText } from '$lib/program/testing/text-log';

export const SOURCE = `for (int i = 1; i <= n; i++) {
  cin >> weight >> value;
  for (int w = 0; w <= capacity; w++)
    if (w < weight) dp[i][w] = dp[i - 1][w];
    else dp[i][w] = std::max(dp[i - 1][w], dp[i - 1][w - weight] + value);
}
cout << dp[n][capacity] << '\\n';`;

const cell = { name: 'dp', depth: 2, indices: ['i', 'w'], loopDepth: 2 };
const read = (at, more) => ({ ...cell, role: 'read', at, isIndexComputed: true, ...more });
const write = (at, values) => ({ ...cell, role: 'write', at, mayComeFromTable: true, values });
const BEST = '5: std::max(dp[i - 1][w], dp[i - 1][w - weight] + value)';

const SITES = {
  copy: write('4: dp[i - 1][w]', { above: read('4: dp[i - 1][w]') }),
  best: write(BEST, {
    leave: read('5: dp[i - 1][w]', { options: [['max', 0]] }),
    take: read('5: dp[i - 1][w - weight]', { options: [['max', 1]] }),
    value: { role: 'variable', at: '5: value', name: 'value', options: [['max', 1]] },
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
      if (w < weight) {
        logCell('above', before, w);
        dp[i][w] = dp[before][w];
        logCell('copy', i, w);
        continue;
      }
      logCell('leave', before, w);
      logCell('take', before, w - weight);
      dp[i][w] = Math.max(dp[before][w], dp[before][w - weight] + value);
      records.push(`value = ${value}`, `max [${dp[i][w] > dp[before][w] ? 1 : 0}] = ${dp[i][w]}`);
      logCell('best', i, w);
    }
  logCell('answer', items.length, capacity);
  records.push('print');
  const output = `${dp[items.length][capacity]}\n`;
  return logFromText({
    source: SOURCE,
    containers,
    sites: SITES,
    records: records.join('\n'),
    output,
  });
}
