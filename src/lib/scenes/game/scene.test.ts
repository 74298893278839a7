/** A game that a lesson states and the same game as a reader's program get the same scene. */
import { expect, test } from 'vitest';
import { grundyTracer } from '../../engines/game/tracer';
import { languageWithId } from '../../languages';
import { programGameTracer } from '../../program';
import { outcomeOf } from '../../testing/runs';
import { eventsOf, stepsOf, traceOf } from '../../testing/traces';
import { listsReader } from '../../trace/lists-reader';
import { grundyScene } from './scene';

const PROGRAM = `def moves(pins):
    for take in (1, 2):
        for left in range(pins - take + 1):
            yield [left, pins - take - left]`;

const statedTracer = grundyTracer(listsReader({ pins: { most: 30 } }), ({ pins }) => ({
  start: pins[0],
  *moves(row) {
    for (const take of [1, 2])
      for (let left = 0; left <= row - take; left += 1) yield [left, row - take - left];
  },
}));
const statedScene = grundyScene(statedTracer, { label: 'Pins', examples: { Seven: '7' } });

const programTracer = programGameTracer(languageWithId('python'), {
  none: { program: '', input: '' },
});
const programScene = grundyScene(programTracer, { field: statedScene.field });

/** What a scene says at each moment, and what it asks before it. Only a program has a `row`. */
function wordsOf({ tracer, narrate, questions }, trace) {
  const { nameOf } = tracer.timeline(trace);
  const steps = stepsOf(tracer, trace);
  const captions = steps
    .filter((step) => nameOf(step) !== 'row')
    .map((step) => {
      const { caption, cue } = narrate(tracer.frameAt(trace, step));
      return { moment: nameOf(step), caption, cue };
    });
  const asked = steps
    .flatMap((step) => questions(trace, step))
    .map(({ id, setting, prompt, hint, worked, solution }) => {
      return { id, setting, prompt, hint, worked, solution };
    });
  return { captions, asked };
}

test.each([
  ['unplayed', {}, /first player wins\. Try it, and always leave a 0\. Hint shows how\.$/],
  [
    'after a move',
    { moves: '1-0_6' },
    /^You left 0 \+ 6, worth 3\. The computer left .*worth 0\.$/,
  ],
])('Kayles, %s, is told alike when stated and when traced', async (_, options, lastCaption) => {
  const stated = traceOf(statedTracer, '7', options);
  const { trace: traced } = await outcomeOf(programTracer, PROGRAM, '7', options);
  // OEIS A002186.
  expect(stated.values).toEqual([0, 1, 2, 3, 1, 4, 3, 2]);
  expect(traced.values).toEqual(stated.values);

  const words = wordsOf(statedScene, stated);
  expect(wordsOf(programScene, traced)).toEqual(words);
  expect(words.captions.at(-1).caption).toMatch(lastCaption);
  expect(words.asked.map(({ solution }) => solution).join()).toBe('1,2,3,1,4,3,2,The first player');
});

test('a stated game prints its positions by index and key, up to a limit of 24', () => {
  expect(eventsOf(statedTracer, '1')).toEqual([
    {
      type: 'graph-built',
      positions: [
        { key: '0', name: '0', moves: [] },
        { key: '1', name: '1', moves: [[0, 0]] },
      ],
    },
    { type: 'position-valued', index: 0, key: '0', reached: [], value: 0 },
    { type: 'position-valued', index: 1, key: '1', reached: [0], value: 1 },
    { type: 'winner-found', value: 1, winningMoves: [[0, 0]] },
  ]);
  expect(eventsOf(statedTracer, '23')).toHaveLength(26);
  expect(() => traceOf(statedTracer, '24')).toThrow('25 positions, over the limit of 24');
});
