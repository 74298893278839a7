/** What is written on each vertex: its index, and its items of the input, such as its weight. */
import { max } from 'd3-array';
import { range } from '../../../base/numbers';
import { shortenedValue } from '../../../base/short-numbers';
import { shortened } from '../../../base/text';
import { axisInputsOf, tickPositionsOf, type IndexPart, type TableGraph } from '../../../program';

export interface VertexNames {
  nameOf(vertex: number): string;
  itemOf(vertex: number): string;
  /** The inputs that the items are of. It is empty if there are none. */
  inputs: string;
  /** The most characters that a name and its item need together. */
  longest: number;
}

const LONGEST_NAME = 9;
const LONGEST_ITEM = 7;
const MOST_ITEMS_MEASURED = 200;

/** A node goes by what tells it from the others, so `node(3)#2` is `3#2`, and `'a'` is `a`. */
const shortName = (index: IndexPart) =>
  typeof index === 'number'
    ? `${index}`
    : shortened(index.replace(/^\w+\((.+)\)|^\w+(?=#)|^['"](.+)['"]$/, '$1$2'), LONGEST_NAME);

export function vertexNamesOf({ network: { indices }, tables }: TableGraph): VertexNames {
  const [{ trace, grid, axis, offsets }] = tables;
  const gridAxis = grid.passes ? axis + 1 : axis;
  // An input with an offset is a list that the vertex indexes. Any other may belong to an edge.
  const inputs = (axisInputsOf(trace)[gridAxis] ?? []).filter(({ offset }) => offset !== undefined);
  function itemOf(vertex: number): string {
    const offset = offsets.map((ofSlot) => ofSlot.get(vertex)).find((one) => one !== undefined);
    if (offset === undefined) return '';
    const position = tickPositionsOf(grid, offset)[gridAxis];
    return shortenedValue(
      inputs.flatMap(({ textAt }) => textAt(position) ?? []).join(),
      LONGEST_ITEM,
    );
  }
  const measured = range(0, Math.min(indices.length, MOST_ITEMS_MEASURED) - 1);
  const itemLength = max(measured, (vertex) => itemOf(vertex).length) ?? 0;
  const nameLength = max(indices, (index) => shortName(index).length) ?? 1;
  return {
    nameOf: (vertex) => shortName(indices[vertex]),
    itemOf,
    inputs: inputs.map(({ name }) => name).join(),
    longest: nameLength + (itemLength > 0 ? itemLength + 2 : 0),
  };
}
