/** What the page says of programs such as students write. Each expected value is worked out by hand. */
import { describe, expect, test } from 'vitest';
import { headlineOf, layoutOf } from '$lib/check/words';
import { reportLines } from '$lib/scenes/check/words';
import { outcomeOf } from '$lib/testing/runs';
import { COUNTING_MISSES, HANDWRITTEN, JUDGE_SIZED, UNGUARDED } from '../testing/handwritten';
import {
  filledOnce,
  programOf,
  READERS,
  ROLLING_STYLES,
  SLIPS,
  STYLES,
  WHOLE_STYLES,
} from '../testing/students';
import problem from './problem';
import tracer from './tracer';
import { narrate } from './words';

async function checked(program, options?) {
  const { trace } = await outcomeOf(tracer, program, '', options);
  const { report } = trace;
  const timeline = tracer.timeline(trace);
  const captionAt = (step) => narrate(tracer.frameAt(trace, step)).caption;
  const opening = narrate(tracer.frameAt(trace, timeline.stepOf('opening')));
  return {
    ...report.failure,
    trace,
    headline: headlineOf(problem, report),
    layout: layoutOf(problem, report),
    format: problem.layouts[report.layout].format,
    caption: opening.caption,
    litLine: program.split('\n')[opening.line - 1],
    verdictCaption: captionAt(0),
  };
}

const ONE_MOVE = /^The first wrong cell: D\[4,1\] should be 7\/3, but your \S.* has 2\. That fits/;
const FORMULA = /compare the two formulas/;

describe('the first wrong cell', () => {
  test.each(Object.keys(STYLES))('is found in the style “%s”', async (style) => {
    const { caption, mistakes, litLine } = await checked(
      programOf(style, SLIPS['one move for P3']),
    );
    expect(caption).toMatch(ONE_MOVE);
    expect(mistakes).toEqual(['p3-one-move']);
    expect(litLine).toMatch(/\] (= s|\+= p)|return s/);
  });

  test.each(Object.keys(HANDWRITTEN))('is found in %s', async (style) => {
    const { caption, mistakes } = await checked(HANDWRITTEN[style].replaceAll('P3', '3'));
    expect(caption).toMatch(/D\[4,1\] should be 7\/3, but your .* has 2\.667\./);
    expect(caption).toMatch(FORMULA);
    expect(mistakes).toEqual([]);
  });

  test.each([
    ['grid', 100],
    ['dict', 60],
    ['two rows swapped', 200],
  ])('is found in “%s”, filled once up to %i cards', async (style, most) => {
    const { caption } = await checked(filledOnce(style, SLIPS['one move for P3'], most));
    expect(caption).toMatch(ONE_MOVE);
  });

  test('is found in a table that is filled once, to the judge’s size', async () => {
    expect((await checked(JUDGE_SIZED)).caption).toMatch(ONE_MOVE);
  });

  test.each([
    ['printed P4', /D\[6,1\] should be 58\/15, but .* has 4\.187\./, ['printed-p4']],
    ['no moves counted', /D\[2,0\] should be 1, but .* has 0\./, ['plus-one']],
    ['N for T', /D\[2,1\] should be 1, but .* has 0\.333\. The cells that it needs are right/, []],
    ['K + 1 for K + 2', /D\[4,0\] should be 8\/3, but .* has 2\.889\. The cells that it/, []],
    ['no diagonal', /D\[2,1\] should be 1, but .* has 0\. That cell is never worked out/, []],
    ['no K = 0', /D\[2,0\] should be 1, but .* has 0\. That cell is never worked out/, []],
    ['answer + 1', /^Its answers fit none.*agrees with ours/, []],
    ['answer * 0', /^It answers 0\.0+ to every small case\. Its table agrees with ours/, []],
  ])('of the slip “%s” has its own cause', async (slip, words, named) => {
    for (const style of ['grid by pairs', 'a row copied by a slice', 'one row in place']) {
      const { caption, mistakes } = await checked(programOf(style, SLIPS[slip]));
      expect([style, caption, mistakes]).toEqual([style, expect.stringMatching(words), named]);
    }
  });

  test('is not looked for in a table that counts something else', async () => {
    for (const moves of ['2', '3']) {
      const { caption, trace } = await checked(COUNTING_MISSES.replaceAll('P3', moves));
      expect([caption, trace.firstWrong]).toEqual([expect.stringMatching(/shown alone/), -1]);
    }
  });

  test('is not found in a right program', async () => {
    const { headline, caption } = await checked(programOf('two rows swapped', SLIPS.none));
    expect([headline, caption]).toEqual([
      expect.stringMatching(/^Accepted/),
      expect.stringMatching(/agrees with ours/),
    ]);
  });
});

describe('loops in the wrong order', () => {
  const EARLY = /It read .* before that cell was written\. Check the order of your loops\.$/;
  const keepingRows = Object.keys({ ...WHOLE_STYLES, ...ROLLING_STYLES }).filter(
    (style) => style !== 'one row in place',
  );

  test.each(keepingRows)('are told of with K rising in “%s”', async (style) => {
    const { caption, verdictCaption } = await checked(programOf(style, SLIPS['K rising']));
    expect(caption).toMatch(/D\[4,0\] should be 8\/3, but .* has 1\.333\./);
    expect(caption).toMatch(EARLY);
    expect(verdictCaption).toMatch(EARLY);
  });

  test.each([
    ['grid', programOf('grid', SLIPS['T falling'])],
    ['grid filled once', filledOnce('grid', SLIPS['T falling'], 60)],
  ])('are told of with T falling in a %s', async (_, program) => {
    expect((await checked(program)).caption).toMatch(EARLY);
  });

  test('write over a cell that is still needed, in one row', async () => {
    const { caption } = await checked(programOf('one row in place', SLIPS['K rising']));
    expect(caption).toMatch(/D\[2,1\] .* It needs D\[0,0\], but dp\[0\] was already written over/);
  });

  test.each(['a new row each time', 'a row copied by a slice', 'one row in place'])(
    'leave the rows of “%s” standing for no state, when T falls',
    async (style) => {
      expect((await checked(programOf(style, SLIPS['T falling']))).caption).toMatch(/shown alone/);
    },
  );
});

describe('a crash', () => {
  test('is given with its error, line and case, though a count would hide it', async () => {
    expect(await checked(UNGUARDED)).toMatchObject({
      headline: 'Crashed on 2 cards.',
      caption: expect.stringMatching(/^Line 7: ZeroDivisionError/),
      litLine: expect.stringContaining('p=F/(U*(U-1))'),
      file: '2\n',
      mistakes: [],
      layout: 'It was given a number of cards, with no count.',
    });
  });

  const readers = Object.entries(READERS).flatMap(([format, all]) =>
    all.map((reader, at) => [format, at, reader]),
  );
  test.each(readers)('is found on any case, reading %s in way %i', async (format, _, reader) => {
    const always = await checked(programOf('grid', SLIPS['no guard'], reader));
    expect([always.headline, always.detail]).toEqual([
      'Crashed on 2 cards.',
      expect.stringMatching(/^Line 15: ZeroDivisionError/),
    ]);
    expect(always.layout).toMatch(/^It was given/);
    for (const deck of [2, 10]) {
      const result = `solve(N) + 0 / (N - ${deck})`;
      expect(await checked(programOf('grid', { result }, reader))).toMatchObject({
        headline: `Crashed on ${deck} cards.`,
        format,
        layout: expect.stringMatching(/^It reads/),
      });
    }
  });

  test('on a later case is told of beside a wrong answer', async () => {
    const slip = { ...SLIPS['one move for P3'], result: 'solve(N) + 0 / (N - 12)' };
    const { headline, mistakes, fitsNone, trace } = await checked(programOf('grid', slip));
    expect([headline, mistakes, fitsNone]).toEqual(['Wrong answer on 6 cards.', [], undefined]);
    expect(JSON.stringify(reportLines(problem, trace))).toMatch(
      /It also crashes on 12 cards\. Line \d+: ZeroDivisionError/,
    );
  });
});

test('a stated layout is used, and no mistake is named if it reads another', async () => {
  const both = programOf('grid', SLIPS['one move for P3'], (each) =>
    READERS.single[1](each).replace('data[0]', '__import__("math").prod(data)'),
  );
  expect(await checked(both, { format: 'single-grid' })).toMatchObject({ file: '2 3\n' });
  expect(await checked(UNGUARDED, { format: 'cards' })).toMatchObject({
    file: '1\n2\n',
    mistakes: [],
    caption: expect.stringMatching(/with no count\. Given that, it crashes on 2 cards\. Line 7/),
  });
});
