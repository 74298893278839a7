/** The game that a program's `moves` describes, solved by the game engine. */
import { ProgramError, InputError } from '../base/input-error';
import { analyseMoveList, solveMoveList } from '../engines/game/move-list';
import type { SolvedGame } from '../engines/game/solved-game';
import { endingInWords, endingOf } from './ending';
import type { Program, RunRequest } from '../trace/program-run';
import { readLog, UNREADABLE } from './log/read-log';

/** Throws an `InputError`. */
export function* solveGame(
  data: unknown,
  { language, source }: RunRequest,
): Generator<void, SolvedGame & Program> {
  const log = readLog(data, language);
  const ending = endingOf(log);
  if (ending) throw new ProgramError(endingInWords({ ...ending, line: 0 }), ending.line);
  if (!log.head.game) throw new InputError(UNREADABLE);
  const { positions: names, moves, start } = log.head.game;
  if ([start, ...moves.flat()].some((parts) => parts.some((part) => part >= names.length)))
    throw new InputError(UNREADABLE);
  const list = { names, moves, start };
  // A cycle is reported before the limit, as it is the likelier cause of too many positions.
  const analysis = analyseMoveList(list);
  if (moves.length < names.length)
    throw new InputError(
      'This game is over the limit of 20,000 positions or 500,000 moves. Start from a smaller position, and check that every game ends.',
    );
  yield;
  return { language, source, ...solveMoveList(list, analysis) };
}
