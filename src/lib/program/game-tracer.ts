/** The tracer of any game that a program states by its `moves`. */
import { GAME_OPTIONS, type GameOptions } from '../engines/game/match';
import {
  GRUNDY_STEPS,
  traceGame,
  type GrundyEvent,
  type GrundyFrame,
  type GrundyTrace,
} from '../engines/game/steps';
import type { Program } from '../trace/program-run';
import type { Tracer } from '../trace/tracer';
import type { Language } from './language';
import {
  programTracerParts,
  type Example,
  type ProgramOptions,
  type RecordedRun,
  type Submission,
} from './submission';
import { solveGame } from './solved-game';

/** An event as `chalktrace trace` prints it, with positions named as the program wrote them. */
function printedEvent({ positions, row, period }: GrundyTrace, event: GrundyEvent) {
  const { type } = event;
  const nameOf = (index: number) => positions[index].name;
  switch (type) {
    case 'graph-built':
      return { type, positions: positions.length };
    case 'position-valued':
      return { type, position: nameOf(event.index), reached: event.reached, value: event.value };
    case 'row-extended':
      return { type, row, apparentPeriod: period ?? null };
    case 'winner-found':
      return {
        type,
        grundy: event.value,
        winner: event.value === 0 ? 'second' : 'first',
        winningMoves: event.winningMoves.map((parts) => parts.map(nameOf)),
      };
  }
}

export function programGameTracer(
  language: Language,
  examples: Record<string, Example>,
  runs: RecordedRun[] = [],
): Tracer<Submission, GrundyTrace & Program, GrundyFrame, ProgramOptions & GameOptions> {
  const { options, shared, resultOf } = programTracerParts({
    languages: [language],
    kind: 'game',
    examples,
    runs,
    readResult: solveGame,
  });
  return {
    ...shared,
    ...GRUNDY_STEPS,
    options: { ...options, ...GAME_OPTIONS },
    record: (submission, settings) => traceGame(resultOf(submission, settings), settings),
    events: (trace) => GRUNDY_STEPS.events(trace).map((event) => printedEvent(trace, event)),
  };
}
