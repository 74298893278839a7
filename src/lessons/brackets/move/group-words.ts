/** What is said at each step of finding one group's target. */
import { grouped } from '$lib/base/numbers';
import type { Narration } from '$lib/stage/scene';
import { groupsIn, ROOT, sizeOf } from '../model/forest';
import { pairName, valuesIn, xorTex } from '../words/values';
import { isAloneOnLevel, type Working } from './phases';
import { recountWithout } from './recount';
import type { GroupEvent, MoveFrame } from './tracer';

/** The level after the move, in the colours of the picture. */
const equationOf = (group: number | string, { level, value, target }: GroupEvent) =>
  `\\tone4{${group}} \\oplus ${level ^ value} = \\tone3{${target}}`;

function tellLevel({ forest, pair }: MoveFrame, event: GroupEvent): Narration {
  const [value, level, target] = [event.value, event.level, event.target].map(grouped);
  const values = valuesIn(forest, forest.parent[pair]) ?? [];
  const choice = forest.vertices
    ? `Try the branch under ${pairName(forest, pair)}, worth ${value}.`
    : `Try the highlighted one, worth ${value}.`;
  const sum = values.length > 1 ? `${xorTex(values)} = ` : '';
  return {
    caption: `The level in the dashed box comes to ${level} now. After the move it must come to ${target}. A move changes only one group. ${choice}`,
    cue: 'Which group do we try next, and what must its level come to?',
    formula: [
      `\\text{now } ${sum}${event.level},\\quad \\allowbreak \\text{target } \\tone3{${event.target}}`,
    ],
  };
}

function tellOthers({ forest, pair }: MoveFrame, event: GroupEvent): Narration {
  const others = grouped(event.level ^ event.value);
  const count = groupsIn(forest, forest.parent[pair], 3).length - 1;
  const stay = [
    'There is no other group on this level, so the others count as 0.',
    `The move does not touch the other group on this level, so that is still worth ${others}.`,
    `The move does not touch the other groups on this level, so their xor is still ${others}.`,
  ][count];
  return {
    caption: `${stay} Which number, xored with ${others}, gives ${grouped(event.target)}?`,
    cue: 'What do the other groups of this level come to?',
    formula: [equationOf('?', event)],
  };
}

function tellColumn(event: GroupEvent): Narration {
  const { level, value, target, block = 0 } = event;
  const name = `block of ${grouped(block)}`;
  const reasons =
    (level ^ value) & block
      ? [
          `The level must have no ${name}, but the others have one. So this group needs one too, and the two cancel.`,
          `The level must have a ${name}, and the others have one already. So this group must have none, or the two would cancel.`,
        ]
      : [
          `The level must have no ${name}, and the others have none. So this group must have none either.`,
          `The level must have a ${name}, and the others have none. So this group must have it.`,
        ];
  return {
    caption: reasons[target & block ? 1 : 0],
    cue: `Must this group have a ${name} after the move?`,
    formula: [equationOf('?', event)],
  };
}

function tellTarget({ forest, pair }: MoveFrame, event: GroupEvent, working: Working): Narration {
  const others = event.level ^ event.value;
  const [value, target, wanted] = [event.value, event.target, event.wanted].map(grouped);
  const isAlone = isAloneOnLevel(forest, pair);
  const group = forest.vertices
    ? `the branch under ${pairName(forest, pair)}`
    : 'the highlighted group';
  const reason = isAlone
    ? `This level must come to ${target}, and has only one group.`
    : `The level must come to ${target}, the others give ${grouped(others)}, and ${wanted} xor ${grouped(others)} = ${target}.`;
  const change =
    event.wanted > event.value
      ? `So ${group} must go up, from ${value} to ${wanted}.`
      : `So ${group} must go from ${value} to ${wanted}.`;
  function outcome() {
    if (event.wanted === 0) return 'Deleting it leaves 0, so that is a winning move.';
    if (sizeOf(forest, pair) === 1) return 'An empty pair can only go to 0, so no move here wins.';
    if (working === 'full') return 'Deleting it would leave 0, so the move must be inside it.';
    return `Its own pair stays and adds 1, so its inside must become ${grouped(event.wanted - 1)}.`;
  }
  return {
    caption: `${reason} ${change} ${outcome()}`,
    cue: `This group is worth ${value}, and its level must go from ${grouped(event.level)} to ${target}. What must the group become?`,
    formula: [
      isAlone
        ? `\\text{group } ${event.value} \\to \\tone4{${event.wanted}}`
        : equationOf(event.wanted, event),
    ],
  };
}

function tellInside({ value, wanted }: GroupEvent): Narration {
  return {
    caption: `The group’s own pair stays, and adds 1 to whatever is inside it. For the group to be worth ${grouped(wanted)}, its inside must be worth one less. So the level inside must go from ${grouped(value - 1)} to ${grouped(wanted - 1)}.`,
    cue: `The group must become ${grouped(wanted)}. What must its inside become?`,
    formula: [`\\tone3{${wanted - 1}} + 1 = \\tone4{${wanted}}`],
  };
}

function tellCheck({ forest, pair }: MoveFrame): Narration {
  const left = recountWithout(forest, pair).get(ROOT)?.value;
  return {
    caption: `To check, delete ${pairName(forest, pair)} and work out the values again, from there up to the top. Groups side by side xor, and a pair around them adds 1. The whole string is now worth ${left}.`,
    cue: 'If we make this move, what is the whole string worth?',
    formula: [`\\text{whole string } ${forest.grundy} \\to ${left}`],
  };
}

export function narrateGroup(frame: MoveFrame, event: GroupEvent, working: Working): Narration {
  switch (event.type) {
    case 'level-read':
      return tellLevel(frame, event);
    case 'others-found':
      return tellOthers(frame, event);
    case 'column-decided':
      return tellColumn(event);
    case 'target-passed':
      return tellTarget(frame, event, working);
    case 'inside-targeted':
      return tellInside(event);
    case 'move-checked':
      return tellCheck(frame);
  }
}
