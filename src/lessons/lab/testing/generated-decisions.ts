/**
 * Small programs whose cells weigh candidates, each written in one of the usual ways. With each comes
 * what should be told of it, which is worked out here and shares nothing with the tracer.
 */
import fc from 'fast-check';
import { range } from '$lib/base/numbers';

const block = (head, ...body) => [head, ...body.flat().map((line) => `    ${line}`)];
const best = (rule, values) =>
  rule === 'sum' ? values.reduce((sum, value) => sum + value, 0) : Math[rule](...values);
const numbers = (least, most) =>
  fc.array(fc.integer({ min: 1, max: 9 }), { minLength: least, maxLength: most });

/** A ruled-out candidate has no value, and a candidate's `from` are the cells that it reads. */
const candidate = (name, isPossible, value, ...from) =>
  isPossible ? { name, value, from: from.map(String) } : { name };
const valuesOf = (candidates) => candidates.flatMap(({ value }) => value ?? []);

/** The lines that bring one candidate into `target`. */
function update({ rule, style }, target, value, comment) {
  const beats = rule === 'max' ? '>' : '<';
  if (rule === 'sum') return [`${target} += ${value}  # ${comment}`];
  return {
    choice: [`${target} = ${rule}(${target}, ${value})  # ${comment}`],
    helper: [`${target} = better(${target}, ${value})  # ${comment}`],
    swapped: [`# ${comment}`, `${target} = ${rule}(${value}, ${target})`],
    contest: block(`if ${value} ${beats} ${target}:`, `${target} = ${value}  # ${comment}`),
    reversed: block(`if ${target} ${beats}= ${value}:`, 'continue').concat(
      `${target} = ${value}  # ${comment}`,
    ),
  }[style];
}

/** Each cell of a row goes on from any earlier one whose item is no larger. */
function chain(plan) {
  const { a, rule, keeper, skips } = plan;
  const start = { max: 0, min: 99, sum: 1 }[rule];
  const dp = [1];
  const cells = {};
  for (const i of range(1, a.length - 1)) {
    const candidates = range(0, i - 1).map((j) =>
      candidate(`after ${j}`, j === 0 || a[j] <= a[i], dp[j] + a[i], j),
    );
    dp.push(best(rule, [start, ...valuesOf(candidates)]));
    cells[i] = { candidates, value: dp[i], meaning: `a chain that ends at ${i}` };
  }
  const target = keeper === 'cell' ? 'dp[i]' : 'found';
  const source = keeper === 'memo' ? 'f(j)' : 'dp[j]';
  // A call is made once, so a test of its result needs a variable.
  const isCarried = keeper === 'memo';
  // A helper is known by its choices among a table's values, which a short run in a variable lacks.
  const style = plan.style === 'helper' && keeper !== 'cell' ? 'choice' : plan.style;
  const value = isCarried ? 'offer' : `${source} + a[i]`;
  const lines = [
    ...(isCarried ? [`offer = ${source} + a[i]`] : []),
    ...update({ rule, style }, target, value, 'after {j}'),
  ];
  const loop = block(
    'for j in range(i):',
    skips
      ? [...block('if j > 0 and a[j] > a[i]:', 'continue'), ...lines]
      : block('if j == 0 or a[j] <= a[i]:', lines),
  );
  const gathered = [`found = ${start}`, ...loop, 'dp[i] = found'];
  const filling = {
    cell: block('for i in range(1, n):', loop),
    variable: block('for i in range(1, n):', gathered),
    memo: [
      'known = [0]',
      ...block(
        'def f(i):',
        block('if i not in known:', 'known.append(i)', gathered),
        'return dp[i]',
      ),
      ...block('for last in range(n):', 'f(last)'),
    ],
  }[keeper];
  return {
    lines: [
      ...block('def better(x, y):', `return y if y ${rule === 'max' ? '>' : '<'} x else x`),
      'n = len(a)',
      '# dp[i] is a chain that ends at i',
      `dp = [1] + [${start}] * (n - 1)`,
      ...filling,
      'print(dp[n - 1])',
    ],
    head: `a = [${a}]`,
    cells,
    labels: [a.map(String)],
  };
}

function knapsack({ weights, values, style, reading }) {
  const capacity = 6;
  const items = weights.map((weight, at) => [(weight % 4) + 1, values[at] + 10 * at]);
  const dp = [range(0, capacity).map(() => 0)];
  const cells = {};
  for (const [before, [weight, value]] of items.entries()) {
    const row = range(0, capacity).map((w) => {
      const leave = candidate('leave', true, dp[before][w], [before, w]);
      const take = candidate('take', w >= weight, dp[before][w - weight] + value, [
        before,
        w - weight,
      ]);
      const candidates = style === 'fork' && w < weight ? [leave] : [leave, take];
      const cellValue = best('max', valuesOf(candidates));
      const meaning = `room ${w} for ${before + 1}`;
      cells[[before + 1, w]] = { candidates, value: cellValue, meaning };
      return cellValue;
    });
    dp.push(row);
  }
  const [weight, value, ...taking] = {
    lists: ['ws[i - 1]', 'vs[i - 1]'],
    unpacked: ['weight', 'value', 'weight, value = items[i - 1]'],
    parts: ['items[i - 1][0]', 'items[i - 1][1]'],
  }[reading];
  const take = `dp[i - 1][w - ${weight}] + ${value}`;
  const fits = `if w >= ${weight}:`;
  const body = {
    fork: [
      ...block(fits, `dp[i][w] = max(dp[i - 1][w], ${take})  # leave, or take`),
      ...block('else:  # leave', 'dp[i][w] = dp[i - 1][w]'),
    ],
    update: [
      'dp[i][w] = dp[i - 1][w]  # leave',
      ...block(`${fits}  # take`, `dp[i][w] = max(dp[i][w], ${take})`),
    ],
    gathered: [
      'most = dp[i - 1][w]  # leave',
      ...block(fits, `most = max(most, ${take})  # take`),
      'dp[i][w] = most',
    ],
  }[style];
  return {
    head: `items = [${items.map((item) => `(${item})`)}]`,
    lines: [
      'ws, vs = [item[0] for item in items], [item[1] for item in items]',
      '# dp[i][w]: room {w} for {i}',
      `dp = [[0] * ${capacity + 1} for _ in range(len(items) + 1)]`,
      ...block(
        'for i in range(1, len(items) + 1):',
        taking,
        block(`for w in range(${capacity + 1}):`, body),
      ),
      'print(dp[-1][-1])',
    ],
    cells,
    isLabelled: (labels) =>
      labels[1] === null && items.every(([, one], at) => labels[0][at + 1].endsWith(`${one}`)),
    // The items that the path took must fit, and be worth the answer.
    isChosenWell(chosen) {
      const taken = chosen.map((text) =>
        items.find(([, one]) => text.match(/\d+/g).at(-1) === `${one}`),
      );
      const total = (part) =>
        best(
          'sum',
          taken.map((item) => item[part]),
        );
      return total(0) <= capacity && total(1) === dp.at(-1).at(-1);
    },
  };
}

function subsequence({ first, second, isExpression }) {
  const dp = range(0, first.length).map(() => range(0, second.length).map(() => 0));
  const cells = {};
  for (const i of range(1, first.length))
    for (const j of range(1, second.length)) {
      const one = first[i - 1];
      const other = second[j - 1];
      const candidates =
        one === other
          ? [candidate(undefined, true, dp[i - 1][j - 1] + 1, [i - 1, j - 1])]
          : [
              candidate(undefined, true, dp[i - 1][j], [i - 1, j]),
              candidate(undefined, true, dp[i][j - 1], [i, j - 1]),
            ];
      dp[i][j] = best('max', valuesOf(candidates));
      const outcome =
        one === other ? `holds: '${one}' = '${other}'` : `fails: '${one}' ≠ '${other}'`;
      const test = `The test a[${i - 1}] == b[${j - 1}] ${outcome}.`;
      cells[[i, j]] = { candidates, value: dp[i][j], test };
    }
  const same = 'dp[i - 1][j - 1] + 1';
  const differing = 'max(dp[i - 1][j], dp[i][j - 1])';
  const body = isExpression
    ? [`dp[i][j] = ${same} if a[i - 1] == b[j - 1] else ${differing}`]
    : [
        ...block('if a[i - 1] == b[j - 1]:', `dp[i][j] = ${same}`),
        ...block('else:', `dp[i][j] = ${differing}`),
      ];
  const isIn = (word, letters) => new RegExp(letters.join('.*')).test(word.join(''));
  return {
    head: `a, b = '${first.join('')}', '${second.join('')}'`,
    lines: [
      'dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]',
      ...block('for i in range(1, len(a) + 1):', block('for j in range(1, len(b) + 1):', body)),
      'print(dp[-1][-1])',
    ],
    cells,
    labels: [
      ['', ...first],
      ['', ...second],
    ],
    isChosenWell: (chosen) =>
      chosen.length === dp.at(-1).at(-1) && isIn(first, chosen) && isIn(second, chosen),
  };
}

function piles({ sizes, isLoop }) {
  const dp = sizes.map(() => sizes.map(() => 0));
  const cells = {};
  for (const length of range(1, sizes.length - 1))
    for (const l of range(0, sizes.length - 1 - length)) {
      const r = l + length;
      const candidates = range(l, r - 1).map((k) =>
        candidate(`cut at ${k}`, true, dp[l][k] + dp[k + 1][r], [l, k], [k + 1, r]),
      );
      dp[l][r] = best('min', valuesOf(candidates)) + best('sum', sizes.slice(l, r + 1));
      cells[[l, r]] = { candidates, value: dp[l][r] };
    }
  const body = isLoop
    ? [
        'dp[l][r] = 10**9',
        ...block(
          'for k in range(l, r):',
          'dp[l][r] = min(dp[l][r], dp[l][k] + dp[k + 1][r])  # cut at {k}',
        ),
        'dp[l][r] += sum(a[l : r + 1])',
      ]
    : [
        'dp[l][r] = sum(a[l : r + 1]) + min(',
        '    dp[l][k] + dp[k + 1][r]  # cut at {k}',
        '    for k in range(l, r))',
      ];
  return {
    head: `a = [${sizes}]`,
    lines: [
      'n = len(a)',
      'dp = [[0] * n for _ in range(n)]',
      ...block(
        'for size in range(1, n):',
        block('for l in range(n - size):', 'r = l + size', body),
      ),
      'print(dp[0][n - 1])',
    ],
    cells,
    labels: [sizes.map(String), sizes.map(String)],
    // Each join costs the size of what it makes, so the cuts add up to the answer.
    isChosenWell: (chosen) =>
      best(
        'sum',
        chosen.flatMap((text) => text.match(/\d+/g).map(Number)),
      ) === dp[0].at(-1),
  };
}

function orders({ costs, test }) {
  const dp = [0];
  const cells = {};
  const members = (mask) => [0, 1, 2].filter((bit) => mask & (1 << bit));
  for (const mask of range(1, 7)) {
    const candidates = [0, 1, 2].map((k) => {
      const rest = mask ^ (1 << k);
      return candidate(`${k} last`, members(mask).includes(k), dp[rest] + costs[k] * mask, rest);
    });
    dp.push(best('min', valuesOf(candidates)));
    cells[mask] = {
      candidates,
      value: dp[mask],
      meaning: `the cost of {${members(mask).join(', ')}}`,
    };
  }
  return {
    head: `c = [${costs}]`,
    lines: [
      'dp = [0] + [10**9] * 7  # dp[mask] = the cost of {mask}',
      ...block(
        'for mask in range(1, 8):',
        block(
          'for k in range(3):',
          block(
            `if ${test}:`,
            'dp[mask] = min(dp[mask], dp[mask ^ 1 << k] + c[k] * mask)  # {k} last',
          ),
        ),
      ),
      'print(dp[7])',
    ],
    cells,
    labels: [range(0, 7).map((mask) => `{${members(mask).join(', ')}}`)],
    isChosenWell: (chosen) => `${chosen.toSorted()}` === '0,1,2',
  };
}

const word = fc.array(fc.constantFrom('x', 'y', 'z'), { minLength: 2, maxLength: 4 });

export const generatedDecisions = fc
  .tuple(
    fc.oneof(
      {
        weight: 3,
        arbitrary: fc
          .record({
            a: numbers(3, 6),
            rule: fc.constantFrom('max', 'min', 'sum'),
            style: fc.constantFrom('choice', 'swapped', 'contest', 'reversed', 'helper'),
            keeper: fc.constantFrom('cell', 'variable', 'memo'),
            skips: fc.boolean(),
          })
          .map(chain),
      },
      {
        weight: 2,
        arbitrary: fc
          .record({
            weights: numbers(2, 3),
            values: numbers(3, 3),
            style: fc.constantFrom('fork', 'update', 'gathered'),
            reading: fc.constantFrom('lists', 'unpacked', 'parts'),
          })
          .map(knapsack),
      },
      fc.record({ first: word, second: word, isExpression: fc.boolean() }).map(subsequence),
      fc.record({ sizes: numbers(3, 5), isLoop: fc.boolean() }).map(piles),
      fc
        .record({ costs: numbers(3, 3), test: fc.constantFrom('mask >> k & 1', 'mask & (1 << k)') })
        .map(orders),
    ),
    fc.boolean(),
  )
  .map(([{ head, lines, ...expected }, isInFunction]) => {
    const body = [head, ...lines];
    const program = (isInFunction ? [...block('def main():', body), 'main()'] : body).join('\n');
    return { program, ...expected };
  });
