/** Each example's picture, drawn from its own trace. */
import type { SolvedGame } from '$lib/engines/game/solved-game';
import { LANGUAGES, languageWithId } from '$lib/languages';
import {
  NEVER,
  placesOnPath,
  programGameTracer,
  programTableTracer,
  winningPath,
  type Example,
  type ProgramTrace,
} from '$lib/program';
import { DEFAULT_SEED, initialOptions, type Options, type Tracer } from '$lib/trace/tracer';
import games from '../model/games';
import tables from '../model/tables';
import type { ThumbnailPicture } from './Thumbnail.svelte';

function tablePicture(trace: ProgramTrace): ThumbnailPicture {
  const { grid } = trace;
  if (!grid) throw new Error('An example has no table.');
  return {
    columns: grid.axes[grid.axes.length - 1].ticks.length,
    cells: Array.from(grid.heat, (heat, place) =>
      grid.filledAt[place] < NEVER ? heat / 255 : undefined,
    ),
    marked: placesOnPath(trace.run, grid, winningPath(trace)),
    isPath: true,
  };
}

const MOST_CELLS = 120;
const COLUMNS_WITHOUT_PERIOD = 15;

/** Marks the first turn of the period, or in a game without one the positions that are lost. */
function gamePicture({ row, period, values, numbers = [] }: SolvedGame): ThumbnailPicture {
  const shown = (row ?? values).slice(0, MOST_CELLS);
  const highestValue = Math.max(...shown);
  const isMarked = (cell: number) =>
    period ? cell >= period.start && cell < period.start + period.length : shown[cell] === 0;
  // A game without a row is a grid of pairs, whose last pair is in the last column.
  const columns = row
    ? (period?.length ?? COLUMNS_WITHOUT_PERIOD)
    : numbers[numbers.length - 1][1] + 1;
  return {
    columns,
    cells: shown.map((value) => value / highestValue),
    marked: [...shown.keys()].filter(isMarked),
    isPath: false,
  };
}

function cardsOf<Input, Trace, SceneOptions extends Options>(
  page: string,
  examples: Record<string, Example>,
  tracer: Tracer<Input, Trace, unknown, SceneOptions>,
  pictureOf: (trace: Trace) => ThumbnailPicture,
) {
  return Object.entries(examples).map(([example, { title, input }]) => {
    const settings = {
      seed: DEFAULT_SEED,
      // A recursion's picture is the table that it comes to.
      options: { ...(initialOptions(tracer) as SceneOptions), example, view: 'table' },
    };
    const trace = tracer.record(tracer.reader.read(input, settings)[0], settings, () => {});
    return { page, example, title, picture: pictureOf(trace) };
  });
}

export const gallery = () => ({
  Tables: cardsOf('lab/table', tables, programTableTracer(LANGUAGES, tables), tablePicture),
  Games: cardsOf(
    'lab/game',
    games,
    programGameTracer(languageWithId('python'), games),
    gamePicture,
  ),
});
