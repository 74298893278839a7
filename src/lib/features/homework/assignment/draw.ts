/** The tasks that an assignment gives a student. What a version draws must never change. */
import type { Facts } from '../../../quiz/practice-set';
import { seeded } from '../../../base/random';
import { InputError } from '../../../base/input-error';
import { hashOf } from '../../../base/text';
import { essenceOf, personOf, type Assignment } from './assignment';
import type { Kind } from './question-bank';

const VERSION_1 = { turns: 30, nameLength: 80 };
const VERSION_2 = { usualTurns: 20, turns: 100, rounds: 100 };

/** No task is drawn twice, while its kind has others. */
function drawDifferent(kinds: Kind[], whose: string): unknown[] {
  const drawn = new Set<string>();
  return kinds.map((kind, index) => {
    let task: unknown;
    for (let turn = 0; turn < VERSION_1.turns; turn += 1) {
      task = kind.draw(seeded(hashOf(`${whose} ${index} ${turn}`)));
      if (!drawn.has(JSON.stringify(task))) break;
    }
    drawn.add(JSON.stringify(task));
    return task;
  });
}

/** One try at tasks of which no two clash. It fails if the earlier ones leave no room for a later one. */
function drawRound(kinds: Kind[], whose: string, round: number): unknown[] | undefined {
  const hidden = new Set<string>();
  const shown = new Set<string>();
  const clashes = ({ hides, shows }: Facts) =>
    hides.some((fact) => shown.has(fact)) || shows.some((fact) => hidden.has(fact));

  function drawOne(kind: Kind, index: number): unknown {
    for (let turn = 0; turn < VERSION_2.turns; turn += 1) {
      const draw = round === 0 && turn < VERSION_2.usualTurns ? kind.draw : kind.drawWider;
      const task = draw(seeded(hashOf(`${whose} ${round} ${index} ${turn}`)));
      const facts = kind.homework.factsOf(task);
      if (clashes(facts)) continue;
      for (const fact of facts.hides) hidden.add(fact);
      for (const fact of facts.shows) shown.add(fact);
      return task;
    }
  }
  const tasks: unknown[] = [];
  for (const [index, kind] of kinds.entries()) {
    const task = drawOne(kind, index);
    if (!task) return undefined;
    tasks.push(task);
  }
  return tasks;
}

/** No task gives away another's answer. */
function drawApart(kinds: Kind[], whose: string): unknown[] {
  const isWithinLimits = kinds.every(
    (kind) => kinds.filter((other) => other === kind).length <= kind.most,
  );
  for (let round = 0; isWithinLimits && round < VERSION_2.rounds; round += 1) {
    const tasks = drawRound(kinds, whose, round);
    if (tasks) return tasks;
  }
  throw new InputError('This assignment asks for more questions of one kind than there are.');
}

/** `kinds` has the kind of each question, in order. Throws an `InputError`. */
export function drawTasks(assignment: Assignment, kinds: Kind[], name: string): unknown[] {
  const seedFor = (typed: string) =>
    `${essenceOf(assignment)} ${assignment.isPersonal ? personOf(typed) : ''}`;
  return assignment.version === 1
    ? drawDifferent(kinds, seedFor(name.slice(0, VERSION_1.nameLength)))
    : drawApart(kinds, seedFor(name));
}
