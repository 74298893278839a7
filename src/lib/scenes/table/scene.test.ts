/** One knapsack, stated as a recurrence and run as a program, is one table to the scene. */
import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import { range, spell } from '../../base/numbers';
import { tableTracer } from '../../engines/table/tracer';
import { LANGUAGES } from '../../languages';
import { programTableTracer } from '../../program';
import { outcomeOf } from '../../testing/runs';
import { stepsOf, traceOf } from '../../testing/traces';
import { listsReader } from '../../trace/lists-reader';
import { tableScene } from './scene';
import { statedAdapter } from './stated/adapter';
import { tracedAdapter } from './traced/adapter';

/** Item i weighs i, so that the program's line alone tells which cells it reads. */
const VALUES = [2, 5, 6];
const ROOM = 4;

const PROGRAM = `values = [${VALUES}]
V = [[0] * ${ROOM + 1} for _ in range(${VALUES.length + 1})]
for i in range(1, ${VALUES.length + 1}):
    for w in range(${ROOM + 1}):
        if w < i:
            V[i][w] = V[i - 1][w]
        else:
            V[i][w] = max(V[i - 1][w], V[i - 1][w - i] + values[i - 1])
print(V[${VALUES.length}][${ROOM}])`;

const statedScene = tableScene(
  tableTracer(listsReader({ room: { most: 9 } }), ({ room }) => ({
    name: 'V',
    meaning: 'the most that the first i items are worth, in a bag with room w',
    rule: 'max',
    axes: [
      { key: 'i', label: 'items', last: VALUES.length },
      { key: 'w', label: 'room', last: room[0] },
    ],
    define(cell, i, w) {
      if (i === 0) return cell.is(0);
      cell.term('leave it', true, 0, cell.at(i - 1, w));
      cell.term('take it', w >= i, VALUES[i - 1], cell.at(i - 1, w - i));
    },
  })),
  { label: 'Room', examples: { Small: `${ROOM}` } },
);
const tracedScene = tableScene(programTableTracer(LANGUAGES, {}), {
  adapter: tracedAdapter,
});

const stated = {
  scene: statedScene,
  adapter: statedAdapter(statedScene.tracer),
  trace: traceOf(statedScene.tracer, `${ROOM}`),
};
const traced = {
  scene: tracedScene,
  adapter: tracedAdapter,
  trace: (await outcomeOf(tracedScene.tracer, PROGRAM)).trace,
};

const lastFrameOf = ({ scene: { tracer }, trace }) =>
  tracer.frameAt(trace, tracer.timeline(trace).last);

/** What the view is given at the last step, with cells by their keys. */
function lastPictureOf(source) {
  const frame = lastFrameOf(source);
  const picture = source.adapter.pictureOf(source.trace, 800, {});
  const step = picture.stepAt(frame);
  const sheet = picture.sheetOf(0);
  const timeline = source.scene.tracer.timeline(source.trace);
  const arrowsOf = ({ flows }) =>
    flows.map(({ from, to }) => `${picture.keyOf(from)} to ${picture.keyOf(to)}`);
  function textAt(row, column) {
    const { value, text } = step.lookOf(sheet.indexAt(row, column));
    return value ? spell(value) : text.whole;
  }
  const pressed = step.seekOnPressing(sheet.indexAt(2, 3));
  return {
    layerCount: picture.layerCount,
    rows: range(0, sheet.rows - 1).map((row) =>
      range(0, sheet.lengthOf(row) - 1)
        .map((column) => textAt(row, column))
        .join(' '),
    ),
    focus: picture.keyOf(step.focus),
    isWhole: step.isWhole,
    arrows: arrowsOf(step),
    path: step.path.map(picture.keyOf),
    arrowsOnPointing: arrowsOf(step.marksOnPointing(step.focus)),
    momentOnPressing: typeof pressed === 'string' ? pressed : timeline.nameOf(pressed),
  };
}

/** The answers to one kind of question, by the key of the cell that is asked about. */
function answersOf({ scene, trace }, prompt) {
  const questions = stepsOf(scene.tracer, trace)
    .flatMap((step) => scene.questions(trace, step))
    .filter((question) => prompt.test(question.prompt));
  return Object.fromEntries(
    questions.map((question) => [question.prompt.match(/\d+/g).join('-'), question.solution]),
  );
}

test('both give the same picture at the last step', () => {
  expect(lastPictureOf(stated)).toEqual({
    layerCount: 1,
    rows: ['0 0 0 0 0', '0 2 2 2 2', '0 2 5 7 7', '0 2 5 7 8'],
    focus: '3-4',
    isWhole: true,
    arrows: ['2-1 to 3-4', '1-1 to 2-1', '0-0 to 1-1'],
    path: ['3-4', '2-1', '1-1', '0-0'],
    arrowsOnPointing: ['2-4 to 3-4', '2-1 to 3-4'],
    momentOnPressing: 'cell-2-3',
  });
  expect(lastPictureOf(traced)).toEqual(lastPictureOf(stated));
});

test('both are drawn with the same value in each cell', () => {
  function cellsDrawn(source) {
    const { scene, trace } = source;
    const props = { trace, frame: lastFrameOf(source), options: {}, width: 800, height: 400 };
    const { body } = render(scene.View, { props: { ...props, data: scene.viewData } });
    const cells = body.matchAll(/aria-label="[^"]*: (\d+)"[^>]* data-cell="([^"]+)"/g);
    return [...cells].map(([, value, key]) => `${key}: ${value}`);
  }
  expect(cellsDrawn(stated)).toHaveLength(20);
  expect(cellsDrawn(traced)).toEqual(cellsDrawn(stated));
});

test('both ask which cells a cell with no choice reads, and have the same answers', () => {
  const answers = answersOf(stated, /^Which cells/);
  expect(Object.keys(answers)).toHaveLength(15);
  expect(answers['3-4']).toBe('2-1 2-4');
  const ofTraced = answersOf(traced, /^Which cells/);
  expect(Object.keys(ofTraced)).toHaveLength(6);
  expect(answers).toMatchObject(ofTraced);
});

test('both ask for the value of each cell that has a choice, and have the same answers', () => {
  const answers = answersOf(stated, /^What is/);
  expect(Object.keys(answers)).toHaveLength(9);
  expect(answers['3-4']).toBe('8');
  expect(answersOf(traced, /^What is/)).toMatchObject(answers);
});

test('questions keep the ids that stored progress names them by', () => {
  const idsAt = ({ scene, trace }, step) => scene.questions(trace, step).map(({ id }) => id);
  const { stepOf } = statedScene.tracer.timeline(stated.trace);
  expect(idsAt(stated, stepOf('open-3-4'))).toEqual(['reads-3-4']);
  expect(idsAt(stated, stepOf('p2-3-4'))).toEqual(['cell-3-4']);
  expect(idsAt(traced, 1)).toEqual(['reads-of-0', 'value-of-0']);
});

test.each([
  [['n'], 'P[2]: 1/4'],
  [['a', 'b', 'n'], 'P[2,2,2]: 1/4'],
])('a table stated over %j is drawn in exact fractions, with its cases', (keys, lastCell) => {
  const tracer = tableTracer(listsReader({ size: { most: 9 } }), ({ size }) => ({
    name: 'P',
    meaning: 'the chance of n heads in a row',
    rule: 'sum',
    axes: keys.map((key) => ({ key, label: key, last: size[0] })),
    define(cell, ...indices) {
      const n = indices[keys.length - 1];
      if (n === 0) return cell.is(1);
      cell.term('heads', true, 0, cell.at(...indices.with(keys.length - 1, n - 1)), 1, 2);
    },
  }));
  const scene = tableScene(tracer, { label: 'Size', examples: { Two: '2' } });
  const trace = traceOf(tracer, '2');
  const frame = lastFrameOf({ scene, trace });
  const { body } = render(scene.View, {
    props: { data: scene.viewData, trace, frame, width: 800, height: 400 },
  });
  expect(body.match(/data-cell=/g)).toHaveLength(3 ** keys.length);
  expect(body).toContain(`aria-label="${lastCell}"`);
  expect(body).toContain('1. heads');
});
