/** The input at a step: which items are lit along the axes, and the strip above the table. */
import type { ItemMark } from '../../../figures/table/sheet';
import {
  axisInputsOf,
  inputsIn,
  isByPosition,
  isInside,
  itemsAt,
  maskAxesOf,
  membersOf,
  NONE,
  placeAt,
  reasonOfCandidate,
  setText,
  siteOf,
  stretchesOf,
  tickPositionsOf,
  type Grid,
  type ProgramFrame,
  type Stretches,
} from '../../../program';
import type { InputStrip, StripItem } from '../picture';
import { candidateInHand, winnerOf, type ShownCandidate } from './candidates';
import { toldChoicesOf } from './choice-words';
import { answerPlaceOf, PATH_TONE } from './marks';

const IN_HAND: ItemMark = { isLit: true };

/** The candidate that a step is about: the one that is weighed, or else the one that won. */
function litCandidateOf({ trace, event }: ProgramFrame): ShownCandidate | undefined {
  if (!('decision' in event)) return undefined;
  const winner = event.type === 'cell-written' ? winnerOf(trace, event.decision) : undefined;
  return candidateInHand(trace, event) ?? winner;
}

/** The marked positions of one axis: the cell's own item, and any other that its candidate looks at. */
export function itemMarksOf(frame: ProgramFrame, grid: Grid, axis: number): Map<number, ItemMark> {
  const { trace, event, place } = frame;
  const { run } = trace;
  const marks = new Map<number, ItemMark>();
  if (event.type === 'program-ended')
    for (const [along, position] of toldChoicesOf(trace).flatMap(({ moved }) => moved))
      if (along === axis && !stretchesOf(trace)) marks.set(position, { tone: PATH_TONE });
  if (place === NONE) return marks;
  const lit = litCandidateOf(frame);
  if (lit && 'decision' in event) {
    const test = reasonOfCandidate(run, event.decision, lit.candidate)?.statement;
    const isInCandidate = (entry: number) => isInside(siteOf(run, entry).span, lit.candidate.span);
    const looks = [
      ...inputsIn(run, [lit.candidate.statement]).filter(isInCandidate),
      ...inputsIn(run, test === undefined ? [] : [test]),
    ].filter((entry) => isByPosition(run, entry));
    const isOnOneAxis = (name: string) =>
      axisInputsOf(trace).filter((inputs) => inputs.some((one) => one.name === name)).length === 1;
    for (const { name, offset } of axisInputsOf(trace)[axis])
      for (const entry of looks)
        if (offset !== undefined && siteOf(run, entry).name === name && isOnOneAxis(name))
          marks.set(grid.axes[axis].ticks.indexOf(run.dataflow.keys[entry] - offset), {
            tone: lit.tone,
          });
  }
  return marks.set(tickPositionsOf(grid, place)[axis], IN_HAND);
}

const placesReadBy = ({ trace: { run } }: ProgramFrame, grid: Grid, shown?: ShownCandidate) =>
  (shown?.reads ?? []).map((read) => placeAt(run, grid, read)).filter((place) => place !== NONE);

/** Where two parts meet: between two items, or on the one that they share or leave out. */
function cutBetween({ endsOf }: Stretches, parts: number[]): number {
  const [left, right] = parts
    .map(endsOf)
    .sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  return (left[1] + right[0]) / 2;
}

function stretchStrip(frame: ProgramFrame, grid: Grid, stretches: Stretches): InputStrip {
  const { trace, event, place } = frame;
  const { sequence, offsets, endsOf } = stretches;
  const first = Math.max(0, Number(grid.axes[0].ticks[0]) + offsets[0]);
  const last = Number(grid.axes[1].ticks.at(-1)) + offsets[1];
  const [from, to] = place === NONE ? [first, NONE] : endsOf(place);
  const lit = litCandidateOf(frame);
  const parts = placesReadBy(frame, grid, lit).filter((part) => part !== place);
  const splits = event.type === 'program-ended' ? toldChoicesOf(trace) : [];
  const cuts = splits.flatMap(({ choice: { sources } }, turn) =>
    sources.length === 2
      ? [{ at: cutBetween(stretches, sources) - first, label: `${turn + 1}` }]
      : [],
  );
  return {
    title: sequence?.name ?? '',
    count: last - first + 1,
    focus: (from + Math.max(from, to)) / 2 - first,
    itemAt: (position) => ({
      index: `${first + position}`,
      text: sequence?.itemAt(first + position) ?? '',
      isLit: first + position >= from && first + position <= to,
    }),
    brackets: parts
      .map(endsOf)
      .filter(([start, end]) => start <= end)
      .map(([start, end]) => ({
        from: start - first,
        to: end - first,
        tone: lit?.tone ?? PATH_TONE,
      })),
    cuts:
      parts.length === 2 ? [{ at: cutBetween(stretches, parts) - first, tone: lit?.tone }] : cuts,
  };
}

function maskStrip(frame: ProgramFrame, grid: Grid, axis: number, width: number): InputStrip {
  const { ticks } = grid.axes[axis];
  const maskAt = (place: number) => Number(ticks[tickPositionsOf(grid, place)[axis]]);
  const inHand = frame.event.type === 'program-ended' ? answerPlaceOf(frame.trace) : frame.place;
  const mask = inHand === NONE ? 0 : maskAt(inHand);
  const lit = litCandidateOf(frame);
  const changed = placesReadBy(frame, grid, lit).flatMap((read) => membersOf(maskAt(read) ^ mask));
  // The members stand as the bits are written, with the highest first.
  function itemAt(position: number): StripItem {
    const member = width - 1 - position;
    const isLit = membersOf(mask).includes(member);
    const tone = changed.includes(member) ? lit?.tone : undefined;
    return { index: isLit ? '1' : '0', text: `${member}`, isLit, tone };
  }
  return {
    title: `${mask} as a set`,
    longestTitle: `${ticks.at(-1)} as a set`.length,
    isRepeated: axis === grid.axes.length - 2,
    count: width,
    focus: width - 1 - (changed[0] ?? 0),
    itemAt,
    brackets: [],
    cuts: [],
  };
}

/** A row that is wrapped has no axis to set its items along. */
function rowStrip(frame: ProgramFrame, grid: Grid): InputStrip {
  const { trace, place } = frame;
  const marks = itemMarksOf(frame, grid, 0);
  const { ticks } = grid.axes[0];
  return {
    title: axisInputsOf(trace)[0]
      .map(({ name }) => name)
      .join(', '),
    count: ticks.length,
    focus: place === NONE ? 0 : place,
    itemAt: (at) => ({ index: `${ticks[at]}`, text: itemsAt(trace, 0, at), ...marks.get(at) }),
    brackets: [],
    cuts: [],
  };
}

export function stripAt(
  frame: ProgramFrame,
  grid: Grid,
  isWrapped: boolean,
): InputStrip | undefined {
  const { trace } = frame;
  const stretches = stretchesOf(trace);
  const [mask] = maskAxesOf(trace);
  if (stretches) return stretchStrip(frame, grid, stretches);
  if (mask) return maskStrip(frame, grid, mask.axis, mask.width);
  return isWrapped && axisInputsOf(trace)[0].length > 0 ? rowStrip(frame, grid) : undefined;
}

/** The set that one of a cell's indices stands for. */
export function setsInWords({ trace, place }: ProgramFrame, grid: Grid): string | undefined {
  const [mask] = maskAxesOf(trace);
  if (!mask || place === NONE) return undefined;
  const { ticks } = grid.axes[mask.axis];
  const tick = Number(ticks[tickPositionsOf(grid, place)[mask.axis]]);
  return `As a set, ${tick} is ${setText(tick)}.`;
}
