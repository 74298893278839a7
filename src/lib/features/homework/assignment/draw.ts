/** The tasks that an assignment gives a student. What a version draws must never change. */
import type { Facts } from '../../../quiz/practice-set';
import { seeded } from '../../../base/random';
import { InputError } from '../../../base/input-error';
import { hashOf } from '../../../base/text';
import { questionParamsOf, normalisedName, type Assignment } from './assignment';
import type { QuestionKind } from './question-bank';

const VERSION_1 = { samples: 30, nameLength: 80 };
const VERSION_2 = { usualSamples: 20, samples: 100, rounds: 100 };
const TOO_MANY = 'This assignment asks for more questions of one kind than there are.';

/** Version 1: draws no task twice, as long as its kind has other tasks. */
function drawWithoutRepeats(kinds: QuestionKind[], seedText: string): unknown[] {
  const drawn = new Set<string>();
  return kinds.map((kind, index) => {
    let task: unknown;
    for (let sample = 0; sample < VERSION_1.samples; sample += 1) {
      task = kind.draw(seeded(hashOf(`${seedText} ${index} ${sample}`)));
      if (!drawn.has(JSON.stringify(task))) break;
    }
    drawn.add(JSON.stringify(task));
    return task;
  });
}

/**
 * Tries once to draw tasks of which no two clash. Returns `undefined` if the earlier tasks leave no
 * room for a later one.
 */
function drawRound(kinds: QuestionKind[], seedText: string, round: number): unknown[] | undefined {
  const hiddenFacts = new Set<string>();
  const shownFacts = new Set<string>();
  const clashes = ({ hides, shows }: Facts) =>
    hides.some((fact) => shownFacts.has(fact)) || shows.some((fact) => hiddenFacts.has(fact));

  function drawTask(kind: QuestionKind, index: number): unknown {
    for (let sample = 0; sample < VERSION_2.samples; sample += 1) {
      const draw = round === 0 && sample < VERSION_2.usualSamples ? kind.draw : kind.drawWider;
      const task = draw(seeded(hashOf(`${seedText} ${round} ${index} ${sample}`)));
      const facts = kind.homework.factsOf(task);
      if (clashes(facts)) continue;
      for (const fact of facts.hides) hiddenFacts.add(fact);
      for (const fact of facts.shows) shownFacts.add(fact);
      return task;
    }
  }
  const tasks: unknown[] = [];
  for (const [index, kind] of kinds.entries()) {
    const task = drawTask(kind, index);
    if (!task) return undefined;
    tasks.push(task);
  }
  return tasks;
}

/** Version 2: draws tasks of which none gives away the answer to another. */
function drawWithoutClashes(kinds: QuestionKind[], seedText: string): unknown[] {
  const isOverLimit = kinds.some(
    (kind) => kinds.filter((other) => other === kind).length > kind.most,
  );
  if (isOverLimit) throw new InputError(TOO_MANY);
  for (let round = 0; round < VERSION_2.rounds; round += 1) {
    const tasks = drawRound(kinds, seedText, round);
    if (tasks) return tasks;
  }
  throw new InputError(TOO_MANY);
}

/** `kinds` has the kind of each question, in order. Throws an `InputError`. */
export function drawTasks(assignment: Assignment, kinds: QuestionKind[], name: string): unknown[] {
  const seedFor = (studentName: string) =>
    `${questionParamsOf(assignment)} ${assignment.isPersonal ? normalisedName(studentName) : ''}`;
  return assignment.version === 1
    ? drawWithoutRepeats(kinds, seedFor(name.slice(0, VERSION_1.nameLength)))
    : drawWithoutClashes(kinds, seedFor(name));
}
