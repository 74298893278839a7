import { expect, test } from 'vitest';
import { vertexShapeOf } from '$lib/figures/network/vertex-shape';
import { partView, wholeView } from '$lib/scenes/table/graph/view';
import { outcomeOf } from '$lib/testing/runs';
import { stepsOf } from '$lib/testing/traces';
import examples from '../model/tables';
import { drawnOnGraph } from '../testing/drawn-graph';
import { GRAPH_HABITS } from '../testing/graph-habits';
import { HABITS } from '../testing/habits';
import tracer from './tracer';

test.for(Object.entries(GRAPH_HABITS))('%s', async ([, habit]) => {
  const { program, input = '', call = '', table = '', view = 'auto', shape = 'tree' } = habit;
  const { trace } = await outcomeOf(tracer, program, input, { call, table, view });
  const [found] = tracer.events(trace);
  expect(found.shape).toBe(shape);
  const edges = found.edges.map((ends) => ends.join('>'));
  expect(edges.sort().join(' ')).toBe(habit.edges);
  const { values, picture } = drawnOnGraph(trace);
  const texts = [...values].map(([index, byName]) => [index, Object.values(byName).join(' ')]);
  expect(Object.fromEntries(texts)).toEqual(habit.values);
  if (habit.legend) expect(picture.graph.slotNames).toEqual(habit.legend);
  for (const step of stepsOf(tracer, trace)) {
    const { flows } = drawnOnGraph(trace, step).marks;
    const ends = flows.flatMap(({ from, to }) => [from, to]);
    const ofVertices = ends.filter((cell) => !picture.nameOf(cell).includes('None'));
    expect(ofVertices.map(picture.graph.spotOf)).not.toContain(undefined);
  }
});

const ordinaryHabits = Object.entries(HABITS).filter(
  ([, { program }]) => !program.includes('below[v]'),
);

test.for(ordinaryHabits)('%s is on no graph', async ([, { program, input, call = '' }]) => {
  const { trace } = await outcomeOf(tracer, program, input, { call });
  const [found] = tracer.events(trace);
  expect(found.edges).toBeUndefined();
});

const TWINS = `kids = [[1, 2], [], []]
white = [1] * 3
black = [1] * 3
for v in (2, 1, 0):
    for c in kids[v]:
        white[v] *= white[c] + black[c]
        black[v] *= white[c]
print(white[0] + black[0])`;

test('a twin table shows what it holds at each step, and its reads have arrows', async () => {
  const { trace } = await outcomeOf(tracer, TWINS, '', { table: 'white' });
  const settled = tracer.timeline(trace).stepOf('cell-0');
  expect(drawnOnGraph(trace, settled).values.get(0)).toEqual({ 'white[v]': '4', 'black[v]': '1' });
  const { picture, marks } = drawnOnGraph(trace);
  const blackRoot = picture.graph.cellAt({ vertex: 0, slot: 1 }, tracer.frameAt(trace, settled));
  const sources = marks.marksOnPointing(blackRoot).flows.map(({ from }) => picture.nameOf(from));
  expect(sources).toEqual(['white[1]', 'white[2]']);
  const { arrows } = drawnOnGraph(trace, settled - 1);
  expect(arrows).toEqual(expect.arrayContaining(['white[2] > white[0]', 'black[2] > white[0]']));
});

test('the end marks one value of each vertex, and those that are taken make the answer', async () => {
  const { trace } = await outcomeOf(tracer, examples.party.program, examples.party.input);
  const { marks, picture } = drawnOnGraph(trace);
  const marked = [marks.focus, ...marks.tones.keys()].map((cell) => picture.keyOf(cell));
  // The guests 0, 3, 4, 6 and 7 bring 4 + 3 + 2 + 4 + 3.
  expect(marked.sort()).toEqual(['0-1', '1-0', '2-0', '3-1', '4-1', '5-0', '6-1', '7-1']);
  expect(trace.run.output).toBe('16\n');
});

test('a variable that is unpacked from a row has the arrow of its own cell', async () => {
  const { program } = GRAPH_HABITS['rows that are unpacked, after a search for depths'];
  const { trace } = await outcomeOf(tracer, program);
  const arrows = stepsOf(tracer, trace).flatMap((step) => drawnOnGraph(trace, step).arrows);
  const fromLeaf = new Set(arrows.filter((arrow) => arrow.startsWith('dp[3]')));
  expect([...fromLeaf].sort()).toEqual([
    'dp[3][0] > dp[1][0]',
    'dp[3][0] > dp[1][1]',
    'dp[3][1] > dp[1][0]',
  ]);
});

const COUNT = 3000;
const SIZES = `n = ${COUNT}
g = [[] for _ in range(n)]
for v in range(1, n):
    for p in PARENTS:
        g[p].append(v)
size = [1] * n
for v in range(n - 1, -1, -1):
    for c in g[v]:
        size[v] = (size[v] + size[c]) % 9973
print(size[0])`;

test.for([
  ['a path', '[v - 1]', true],
  ['a star', '[0]', true],
  ['a bushy tree', '[(v - 1) // 3]', true],
  ['a dense graph', '{v // 2, v // 3, v - 1, max(0, v - 7), 0}', false],
])('of %s, the part in view fits, and a tree counts all the rest', async ([, parents, isTree]) => {
  const { trace } = await outcomeOf(tracer, SIZES.replace('PARENTS', parents));
  const { outline, needs } = drawnOnGraph(trace).picture.graph;
  const { network } = outline.graph;
  const shape = vertexShapeOf(needs);
  for (const room of [
    { width: 630, height: 300 },
    { width: 280, height: 150 },
  ]) {
    expect(wholeView(outline, needs, room)).toBeUndefined();
    for (const index of [1, 2, 700, COUNT - 1]) {
      const vertex = network.vertexOf(index);
      const wanted = [outline.before[vertex][0], vertex];
      const { sketch, placement } = partView(outline, wanted, shape, room);
      expect(sketch.vertices).toEqual(expect.arrayContaining(wanted));
      const points = [...placement.points.values()];
      for (const point of points) {
        expect(Math.abs(point.x - room.width / 2)).toBeLessThan((room.width - shape.width) / 2 + 1);
        expect(Math.abs(point.y - room.height / 2)).toBeLessThan(
          (room.height - shape.height) / 2 + 1,
        );
        const overlaps = ({ x, y }) =>
          Math.abs(x - point.x) < shape.width && Math.abs(y - point.y) < shape.height;
        expect(points.filter(overlaps)).toEqual([point]);
      }
      const folds = sketch.vertices.flatMap((one) => outline.foldsAt(one, sketch));
      const folded = folds.reduce((total, { count }) => total + count, 0);
      if (isTree) expect(folded + sketch.vertices.length).toBe(COUNT);
    }
  }
});
