/** Each example's picture, drawn from its own trace. */
import { DEFAULT_LANGUAGE } from '$lib/languages';
import {
  NEVER,
  placesOnPath,
  programGameTracer,
  programTableTracer,
  winningPath,
  type Example,
  type GameTrace,
  type ProgramTrace,
} from '$lib/program';
import { DEFAULT_SEED, initialOptions, type Options, type Tracer } from '$lib/trace/tracer';
import games from '../model/games';
import tables from '../model/tables';
import type { Picture } from './Thumbnail.svelte';

function tablePicture(trace: ProgramTrace): Picture {
  const { grid } = trace;
  if (!grid) throw new Error('An example has no table.');
  return {
    columns: grid.axes[grid.axes.length - 1].ticks.length,
    cells: Array.from(grid.heat, (heat, place) =>
      grid.filled[place] < NEVER ? heat / 255 : undefined,
    ),
    marked: placesOnPath(trace.run, grid, winningPath(trace)),
    isPath: true,
  };
}

/** The positions that are lost stand out, or the first turn of a period. */
function gamePicture({ row, period, values, numbers = [] }: GameTrace): Picture {
  const shown = (row ?? values).slice(0, 120);
  const most = Math.max(...shown);
  const isMarked = (at: number) =>
    period ? Math.floor((at - period.start) / period.length) === 0 : shown[at] === 0;
  return {
    columns: row ? (period?.length ?? 15) : numbers[numbers.length - 1][1] + 1,
    cells: shown.map((value) => value / most),
    marked: [...shown.keys()].filter(isMarked),
    isPath: false,
  };
}

function cardsOf<Input, Trace, Own extends Options>(
  page: string,
  examples: Record<string, Example>,
  tracer: Tracer<Input, Trace, unknown, Own>,
  pictureOf: (trace: Trace) => Picture,
) {
  return Object.entries(examples).map(([example, { title, input }]) => {
    const settings = {
      seed: DEFAULT_SEED,
      options: { ...(initialOptions(tracer) as Own), example },
    };
    const trace = tracer.record(tracer.reader.read(input, settings)[0], settings, () => {});
    return { page, example, title, picture: pictureOf(trace) };
  });
}

export const gallery = () => ({
  Tables: cardsOf('lab/table', tables, programTableTracer(DEFAULT_LANGUAGE, tables), tablePicture),
  Games: cardsOf('lab/game', games, programGameTracer(DEFAULT_LANGUAGE, games), gamePicture),
});
