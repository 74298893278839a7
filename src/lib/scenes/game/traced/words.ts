import { distinct } from '../../../engines/game/game';
import { reachedFrom, type GameTrace, type ProgramGameFrame } from '../../../program';
import type { Narration, WorkingLine } from '../../../stage/scene';
import { grouped, listed } from '../../../base/numbers';
import { counted, plural } from '../../../trace/numbers';
import { shortened } from '../../../base/text';
import { plainLine } from '../../working-line';

const MOST_LISTED = 8;
const MOST_WRITTEN = 12;

export const nameOf = ({ positions }: GameTrace, index: number, most = 24) => {
  const { name } = positions[index];
  return shortened(name, most);
};

/** Parts side by side: "4 + 7". */
export const partsOf = (trace: GameTrace, parts: number[]) =>
  parts
    .slice(0, MOST_LISTED)
    .map((part) => nameOf(trace, part))
    .join(' + ') + (parts.length > MOST_LISTED ? ' + …' : '') || 'nothing';

const gOf = (name: string) => (/^\([^()]*\)$/.test(name) ? `g${name}` : `g(${name})`);
const some = (values: number[]) =>
  values.length > MOST_WRITTEN
    ? [...values.slice(0, 5), '…', ...values.slice(-3)].join(', ')
    : values.join(', ');

function valuing(trace: GameTrace, index: number): Narration {
  const { positions, values } = trace;
  const name = nameOf(trace, index);
  const { moves } = positions[index];
  const value = values[index];
  const reached = reachedFrom(trace, index);
  const all = distinct(reached);
  const cue = `What is the value of ${name}?`;
  const result = {
    pieces: [{ text: `${gOf(name)} = mex{${some(all)}} = ` }, { text: `${value}`, isStrong: true }],
  };
  if (moves.length === 0)
    return {
      cue,
      caption: `From ${name} there is no move, so the player to move has lost. Its value is 0.`,
      working: [result],
    };
  const lines = moves.slice(0, MOST_WRITTEN).map((parts, move) => {
    const xor =
      parts.length > 1
        ? `${parts
            .slice(0, MOST_LISTED)
            .map((part) => values[part])
            .join(' xor ')} = `
        : '';
    return plainLine(
      `to ${partsOf(trace, parts)}, worth ${parts.length > MOST_LISTED ? '' : xor}${reached[move]}`,
      true,
    );
  });
  const rest =
    moves.length > MOST_WRITTEN
      ? [plainLine(`and ${counted(moves.length - MOST_WRITTEN, 'more move')}`, true)]
      : [];
  const split = moves.some(({ length }) => length > 1)
    ? 'A move that leaves several parts is worth the xor of their values. '
    : '';
  const reach =
    all.length > MOST_LISTED
      ? `${all.length} different values`
      : `${plural(all.length, 'the value')} ${listed(all)}`;
  return {
    cue,
    caption: `${split}From ${name}, moves reach ${reach}. The first number missing is ${value}.`,
    working: [result, ...lines, ...rest],
  };
}

function rowWords({ row = [], period }: GameTrace): Narration {
  const last = grouped(row.length - 1);
  const cue = 'Do the values repeat?';
  if (!period)
    return {
      cue,
      caption: `The same rule gives the values of 0 to ${last}. No period shows in them. One may still begin further on.`,
      working: [plainLine(`No period up to ${last}`)],
    };
  const { start, length } = period;
  return {
    cue,
    caption: `The same rule gives the values of 0 to ${last}. From ${grouped(start)} on they repeat every ${length}. That period is only apparent: it holds as far as we looked, and is not proved.`,
    working: [
      plainLine(`Apparent period ${length}, from ${start}`, true),
      plainLine(row.slice(start, start + Math.min(length, 60)).join(' ')),
    ],
  };
}

/** "You", "The computer" or "Player 1". */
export const playerOf = ({ match: { machine } }: GameTrace, seat: number) =>
  machine === undefined ? `Player ${seat + 1}` : seat === machine ? 'The computer' : 'You';

function verdict(trace: GameTrace): Narration {
  const { start, grundy, winning, match, values } = trace;
  const xor =
    start.length > 1 && start.length <= MOST_LISTED
      ? `${start.map((part) => values[part]).join(' xor ')} = `
      : '';
  const working: WorkingLine[] = [
    {
      pieces: [
        { text: `${gOf(partsOf(trace, start))} = ${xor}` },
        { text: `${grundy}`, isStrong: true },
      ],
    },
    plainLine(
      grundy
        ? `${counted(winning.length, 'winning move')} from the start`
        : 'No move from the start wins',
      true,
    ),
    ...winning.slice(0, MOST_WRITTEN).map((parts) => plainLine(`leave ${partsOf(trace, parts)}`)),
  ];
  const cue = 'Who wins with best play?';
  const opening = grundy
    ? `The start has value ${grundy}, which is not 0, so the first player wins, by always leaving a value of 0.`
    : 'The start has value 0. Whatever the first player does, the second can bring it back to 0, and wins.';
  const moves = match.turns
    .slice(-2)
    .map(
      ({ seat, position, value }) =>
        `${playerOf(trace, seat)} left ${partsOf(trace, position).slice(0, 50)}, worth ${value}.`,
    );
  const end =
    match.event.type === 'game-won'
      ? ` No move is left. ${playerOf(trace, match.event.seat)} won.`
      : '';
  return {
    cue,
    working,
    caption: moves.length > 0 ? moves.join(' ') + end : `${opening}${end ? '' : ' Try it.'}`,
  };
}

export function narrate({ trace, moment }: ProgramGameFrame): Narration {
  if (moment.type === 'position-valued') return valuing(trace, moment.index);
  if (moment.type === 'row-extended') return rowWords(trace);
  if (moment.type === 'winner-found') return verdict(trace);
  return {
    caption: `From ${partsOf(trace, trace.start).slice(0, 40)}, play can reach ${counted(trace.positions.length, 'position')}. Each gets a value: the least number that none of its moves reaches, its mex. We start at the end of the game.`,
    working: [plainLine('g = mex{values one move away}')],
  };
}
