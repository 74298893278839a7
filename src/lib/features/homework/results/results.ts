/** A class's results: every answer marked again, and the mistakes counted. */
import { sum } from '../../../base/numbers';
import { quote, InputError } from '../../../base/input-error';
import {
  identityOf,
  personOf,
  readAssignment,
  titleOf,
  type Assignment,
} from '../assignment/assignment';
import type { Assigned, QuestionBank } from '../assignment/question-bank';
import type { Found } from '../teacher/found';
import type { HandIn } from '../assignment/hand-in';
import { markOf, missesIn, type Mark } from '../assignment/marking';

export interface Student {
  name: string;
  /** An email, username or id by which a gradebook knows them. */
  gradebookId?: string;
  source: string;
  questions: Assigned[];
  marks: Mark[];
  points: number;
}

export interface ClassMistake {
  title: string;
  /** How many students made it. */
  count: number;
  /** Its commonest wrong answer, with that answer's question. */
  example: { question: Assigned; answer: string; message?: string; step?: string };
}

export interface Results {
  students: Student[];
  mistakes: ClassMistake[];
  /** One for each row or file that may be a student's work, and is not counted. */
  problems: string[];
  /** One for each row or file that was never meant as a hand-in. */
  passedOver: string[];
  /** One for each name that several counted hand-ins have. */
  namesakes: string[];
}

type Entry = { source: string; handIn: HandIn; gradebookId?: string; assignment: Assignment };

function mistakesOf(students: Student[]): ClassMistake[] {
  type Tally = {
    isUsual: boolean;
    who: Set<Student>;
    examples: Map<string, { count: number; example: ClassMistake['example'] }>;
  };
  const tallies = new Map<string, Tally>();
  for (const student of students)
    for (const [at, question] of student.questions.entries())
      for (const { mistake, answer, message, step } of missesIn(student.marks[at])) {
        const usual = question.kind.homework.mistakes[mistake ?? ''];
        const title = usual ?? `Other wrong answers: ${question.kind.title}`;
        const tally = tallies.get(title) ?? {
          isUsual: !!usual,
          who: new Set(),
          examples: new Map(),
        };
        const key = JSON.stringify([question.task, answer]);
        const { count = 0 } = tally.examples.get(key) ?? {};
        tally.examples.set(key, { count: count + 1, example: { question, answer, message, step } });
        tally.who.add(student);
        tallies.set(title, tally);
      }
  return [...tallies]
    .sort(
      ([, one], [, other]) =>
        other.who.size - one.who.size || Number(other.isUsual) - Number(one.isUsual),
    )
    .map(([title, { who, examples }]) => ({
      title,
      count: who.size,
      example: [...examples.values()].reduce((best, one) => (one.count > best.count ? one : best))
        .example,
    }));
}

/** Of the copies of one student's work, the one that has got furthest. */
function withoutDuplicates(entries: Entry[], problems: string[]): Entry[] {
  const sizeOf = ({ handIn }: Entry) => handIn.answers.flat().length;
  const kept = new Map<string, Entry>();
  for (const entry of entries) {
    const key = `${entry.handIn.work} ${personOf(entry.handIn.name)}`;
    const twin = kept.get(key);
    const [better, worse] = twin && sizeOf(twin) >= sizeOf(entry) ? [twin, entry] : [entry, twin];
    kept.set(key, { ...better, gradebookId: better.gradebookId ?? worse?.gradebookId });
    if (worse)
      problems.push(
        `${worse.source}: This is ${sizeOf(worse) < sizeOf(better) ? 'an earlier copy' : 'a duplicate'} of the work of ${quote(entry.handIn.name)} in ${better.source}, which is the one counted.`,
      );
  }
  return [...kept.values()];
}

/** `wanted` is the identity of the assignment to show. Without it, the commonest is. */
export function resultsOf(found: Found[], bank: QuestionBank, wanted?: string): Results {
  const problems: string[] = [];
  const passedOver: string[] = [];
  const groups = new Map<string, Entry[]>();
  const known = new Map<string, Assignment>();
  for (const one of found) {
    if ('passedOver' in one) {
      passedOver.push(`${one.source}: ${one.passedOver}`);
      continue;
    }
    try {
      if ('problem' in one) throw new InputError(one.problem);
      const keys = one.handIn.assignment;
      const assignment = known.get(keys) ?? readAssignment(keys);
      if (!known.has(keys)) bank.questionsFor(assignment, '');
      known.set(keys, assignment);
      const entry = { ...one, assignment };
      if (!groups.get(identityOf(assignment))?.push(entry))
        groups.set(identityOf(assignment), [entry]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(`${one.source}: ${error.message}`);
    }
  }
  const all = [...groups.values()].sort((one, other) => other.length - one.length);
  const own = (wanted === undefined ? all[0] : groups.get(wanted)) ?? [];
  for (const { source, handIn, assignment } of all.filter((group) => group !== own).flat())
    problems.push(
      `${source}: The work of ${quote(handIn.name)} is for another assignment, ${quote(titleOf(assignment))}.`,
    );

  const byPerson = new Map<string, Student[]>();
  let shared: Assigned[] | undefined;
  const students = withoutDuplicates(own, problems).map(
    ({ source, handIn: { name, studentId, answers }, gradebookId, assignment }) => {
      const questions = assignment.isPersonal
        ? bank.questionsFor(assignment, name)
        : (shared ??= bank.questionsFor(assignment, ''));
      const marks = questions.map((question, at) => markOf(question, answers[at]));
      const student = {
        name,
        gradebookId: gradebookId ?? studentId,
        source,
        questions,
        marks,
        points: sum(marks.map(({ points }) => points)),
      };
      if (!byPerson.get(personOf(name))?.push(student)) byPerson.set(personOf(name), [student]);
      return student;
    },
  );
  const namesakes: string[] = [];
  for (const alike of [...byPerson.values()].filter(({ length }) => length > 1)) {
    const sources = alike
      .slice(0, 5)
      .map(({ source }) => source)
      .join('; ');
    namesakes.push(
      `${alike.length} separate hand-ins have the name ${quote(alike[0].name)}, and each is listed: ${sources}.`,
    );
    for (const [at, student] of alike.entries()) student.name += ` (${at + 1})`;
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return {
    students: students.sort((one, other) => compare(one.name, other.name)),
    mistakes: mistakesOf(students),
    problems,
    passedOver,
    namesakes,
  };
}
