/** A class's results: every answer marked again, and the mistakes counted. */
import { group } from 'd3-array';
import { sum } from '../../../base/numbers';
import { quote, InputError } from '../../../base/input-error';
import { identityOf, normalisedName, titleOf, type Assignment } from '../assignment/assignment';
import type { AssignedQuestion, QuestionBank } from '../assignment/question-bank';
import type { ResultEntry } from '../teacher/result-entry';
import type { HandIn } from '../assignment/hand-in';
import { markOf, missesIn, type Mark } from '../assignment/marking';

export interface Student {
  name: string;
  /** An email, username or id by which a gradebook knows them. */
  gradebookId?: string;
  source: string;
  questions: AssignedQuestion[];
  marks: Mark[];
  points: number;
}

export interface ClassMistake {
  title: string;
  /** How many students made it. */
  count: number;
  /** The commonest wrong answer with this mistake, and the question that it was given to. */
  example: { question: AssignedQuestion; answer: string; message?: string; step?: string };
}

export interface Results {
  students: Student[];
  mistakes: ClassMistake[];
  /** A message for each row or file that may be a student's work, but is not counted. */
  problems: string[];
  /** A message for each row or file that was never meant as a hand-in. */
  passedOver: string[];
  /** A message for each name that several counted hand-ins share. */
  namesakes: string[];
}

/** A hand-in whose assignment this bank can mark, once that is prepared. */
interface MarkableEntry {
  source: string;
  handIn: HandIn;
  gradebookId?: string;
  assignment: Assignment;
}

interface MistakeTally {
  /** Whether the lesson has a name for this mistake. */
  isNamed: boolean;
  students: Set<Student>;
  /** The wrong answers, by task and answer. */
  examples: Map<string, { count: number; example: ClassMistake['example'] }>;
}

const MOST_SOURCES_NAMED = 5;

/** The mistake that more students made comes first. In a tie, a named mistake does. */
function compareTallies(a: MistakeTally, b: MistakeTally): number {
  if (a.students.size !== b.students.size) return b.students.size - a.students.size;
  if (a.isNamed === b.isNamed) return 0;
  return a.isNamed ? -1 : 1;
}

function commonestExample({ examples }: MistakeTally): ClassMistake['example'] {
  const commonest = [...examples.values()].reduce((best, next) =>
    next.count > best.count ? next : best,
  );
  return commonest.example;
}

function mistakesOf(students: Student[]): ClassMistake[] {
  const tallies = new Map<string, MistakeTally>();
  for (const student of students)
    for (const [index, question] of student.questions.entries())
      for (const { mistake, answer, message, step } of missesIn(student.marks[index])) {
        const name = question.kind.homework.mistakes[mistake ?? ''];
        const title = name ?? `Other wrong answers: ${question.kind.title}`;
        const tally = tallies.get(title) ?? {
          isNamed: !!name,
          students: new Set(),
          examples: new Map(),
        };
        const key = JSON.stringify([question.task, answer]);
        const count = tally.examples.get(key)?.count ?? 0;
        tally.examples.set(key, { count: count + 1, example: { question, answer, message, step } });
        tally.students.add(student);
        tallies.set(title, tally);
      }
  return [...tallies]
    .sort(([, a], [, b]) => compareTallies(a, b))
    .map(([title, tally]) => ({
      title,
      count: tally.students.size,
      example: commonestExample(tally),
    }));
}

/** Keeps the copy of each attempt that has the most answers, and adds the other copies to `problems`. */
function withoutDuplicates(entries: MarkableEntry[], problems: string[]): MarkableEntry[] {
  const answerCountOf = ({ handIn }: MarkableEntry) => handIn.answers.flat().length;
  const byAttempt = new Map<string, MarkableEntry>();
  for (const entry of entries) {
    const key = `${entry.handIn.work} ${normalisedName(entry.handIn.name)}`;
    const earlier = byAttempt.get(key);
    const [better, worse] =
      earlier && answerCountOf(earlier) >= answerCountOf(entry)
        ? [earlier, entry]
        : [entry, earlier];
    byAttempt.set(key, { ...better, gradebookId: better.gradebookId ?? worse?.gradebookId });
    if (!worse) continue;
    const copy = answerCountOf(worse) < answerCountOf(better) ? 'an earlier copy' : 'a duplicate';
    problems.push(
      `${worse.source}: This is ${copy} of the work of ${quote(entry.handIn.name)} in ${better.source}, which is the one counted.`,
    );
  }
  return [...byAttempt.values()];
}

/** Separates the hand-ins that can be marked from the entries that are only reported. */
function classifyEntries(entries: ResultEntry[], bank: QuestionBank) {
  const markable: MarkableEntry[] = [];
  const problems: string[] = [];
  const passedOver: string[] = [];
  const assignmentsByFragment = new Map<string, Assignment>();
  for (const entry of entries) {
    if ('passedOver' in entry) {
      passedOver.push(`${entry.source}: ${entry.passedOver}`);
      continue;
    }
    if ('problem' in entry) {
      problems.push(`${entry.source}: ${entry.problem}`);
      continue;
    }
    try {
      const fragment = entry.handIn.assignment;
      const assignment =
        assignmentsByFragment.get(fragment) ?? bank.readDrawableAssignment(fragment);
      assignmentsByFragment.set(fragment, assignment);
      markable.push({ ...entry, assignment });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(`${entry.source}: ${error.message}`);
    }
  }
  return { markable, problems, passedOver };
}

/** All the entries must be for one assignment. */
function markStudents(entries: MarkableEntry[], bank: QuestionBank): Student[] {
  let sharedQuestions: AssignedQuestion[] | undefined;
  function questionsFor(assignment: Assignment, name: string): AssignedQuestion[] {
    if (assignment.isPersonal) return bank.questionsFor(assignment, name);
    sharedQuestions ??= bank.questionsFor(assignment, '');
    return sharedQuestions;
  }
  return entries.map(({ source, handIn, gradebookId, assignment }) => {
    const { name, studentId, answers } = handIn;
    const questions = questionsFor(assignment, name);
    const marks = questions.map((question, index) => markOf(question, answers[index]));
    const points = sum(marks.map((mark) => mark.points));
    return { name, gradebookId: gradebookId ?? studentId, source, questions, marks, points };
  });
}

/** Adds a number to the names of students who share one, and returns a message for each such name. */
function numberNamesakes(students: Student[]): string[] {
  const messages: string[] = [];
  for (const namesakes of group(students, ({ name }) => normalisedName(name)).values()) {
    if (namesakes.length === 1) continue;
    const sources = namesakes
      .slice(0, MOST_SOURCES_NAMED)
      .map(({ source }) => source)
      .join('; ');
    messages.push(
      `${namesakes.length} separate hand-ins have the name ${quote(namesakes[0].name)}, and each is listed: ${sources}.`,
    );
    for (const [index, student] of namesakes.entries()) student.name += ` (${index + 1})`;
  }
  return messages;
}

/** `identity` names the assignment to mark. It defaults to the one with the most hand-ins. */
export function resultsOf(entries: ResultEntry[], bank: QuestionBank, identity?: string): Results {
  const { markable, problems, passedOver } = classifyEntries(entries, bank);
  const byIdentity = group(markable, ({ assignment }) => identityOf(assignment));
  const largestFirst = [...byIdentity.values()].sort((a, b) => b.length - a.length);
  const handIns = (identity === undefined ? largestFirst[0] : byIdentity.get(identity)) ?? [];
  const forOtherAssignments = largestFirst.filter((others) => others !== handIns).flat();
  for (const { source, handIn, assignment } of forOtherAssignments)
    problems.push(
      `${source}: The work of ${quote(handIn.name)} is for another assignment, ${quote(titleOf(assignment))}.`,
    );

  const students = markStudents(withoutDuplicates(handIns, problems), bank);
  const namesakes = numberNamesakes(students);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  students.sort((a, b) => compare(a.name, b.name));
  return { students, mistakes: mistakesOf(students), problems, passedOver, namesakes };
}
