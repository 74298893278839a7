import { NO_CELL } from '$lib/scenes/table/picture';
import scene from '../table/scene';
import tracer from '../table/tracer';

/** What a step draws on each vertex, by its index: each value's text, by its name in the legend. */
export function drawnOnGraph(trace, step = tracer.timeline(trace).last) {
  const picture = scene.viewData.data.pictureOf(trace, 700, { grid: 'off' });
  const { graph } = picture;
  const frame = tracer.frameAt(trace, step);
  const marks = picture.stepAt(frame);
  const { indices } = graph.outline.graph.network;
  const valuesOn = (vertex) =>
    graph.slotNames.flatMap((name, slot) => {
      const cell = graph.cellAt({ vertex, slot }, frame);
      return cell === NO_CELL ? [] : [[name, marks.lookOf(cell).text?.whole]];
    });
  return {
    picture,
    marks,
    values: new Map(indices.map((index, vertex) => [index, Object.fromEntries(valuesOn(vertex))])),
    /** Each arrow, as the names of its two cells. */
    arrows: marks.flows.map(({ from, to }) => `${picture.nameOf(from)} > ${picture.nameOf(to)}`),
  };
}
