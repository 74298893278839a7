export interface Verdict {
  /** An unreadable answer costs nothing: the student is only told how to write it. */
  outcome: 'right' | 'wrong' | 'unreadable';
  message?: string;
  /** The id of the usual mistake that would give this answer. */
  mistake?: string;
  /** The ids of any other mistakes that would give it too. */
  alike?: string[];
  /** The moment of the worked example where it first goes wrong, if that is known. */
  step?: string;
}

interface Notes {
  note: string;
  /** Replaces `note` in print, if `note` speaks of the screen. */
  noteOnPaper?: string;
}

export type AnswerForm =
  /** The answer is typed. `note` says what may be typed, and how near it must be. */
  | ({ kind: 'text' } & Notes)
  | { kind: 'choice'; choices: string[] }
  /** The student picks or types inside the figure, which writes the answer. */
  | ({ kind: 'figure' } & Notes);

export interface Question {
  /** Unique within a trace. */
  id: string;
  prompt: string;
  form: AnswerForm;
  judge(answer: string): Verdict;
  hint: string;
  /** The worked step, ending with the answer. */
  worked: string;
  /** An answer that `judge` accepts. */
  solution: string;
  /** Puts an answer that a figure wrote into the words that the student saw. */
  inWords?(answer: string): string;
}

export const answerInWords = (question: Question, answer: string) =>
  question.inWords?.(answer) ?? answer;

export const hasTwoChoices = ({ form }: Question) =>
  form.kind === 'choice' && form.choices.length === 2;

/** A question of predict mode, which takes over the stage while it is open. */
export interface PredictQuestion<Frame = unknown> extends Question {
  /** Replaces the caption, which may hold the answer or speak of something else. */
  setting: string;
  /** Replaces the step's frame, to light what is asked about. */
  frame?: Frame;
}

/** The question on stage, for a figure that takes the answer or shows it afterwards. */
export interface FigureAnswer {
  question: Question;
  /** What the student has put so far. Once the question is settled, it is always a right answer. */
  draft: string;
  write(draft: string): void;
  submit(): void;
  /** The question was answered rightly, or worked out for the student. */
  isSettled: boolean;
}

/** What a usual mistake would give here, and the words that name it. */
export interface Mistake<Answer> {
  id: string;
  gives: Answer;
  message: string;
  step?: Verdict['step'];
}

export type Wording = Pick<Question, 'id' | 'prompt' | 'hint' | 'worked'>;

/** The verdict on a wrong answer, naming every usual mistake that would give it. */
export function diagnose<Answer>(
  mistakes: Mistake<Answer>[],
  matches: (gives: Answer) => boolean,
): Verdict {
  const [first, ...others] = mistakes.filter(({ gives }) => matches(gives));
  if (!first) return { outcome: 'wrong' };
  const message = [...new Set([first, ...others].map((mistake) => mistake.message))].join(
    ' Or else: ',
  );
  const alike = others.map(({ id }) => id);
  return { outcome: 'wrong', mistake: first.id, alike, message, step: first.step };
}

export const choiceQuestion = (
  wording: Wording,
  choices: string[],
  ...solutions: string[]
): Question => ({
  ...wording,
  form: { kind: 'choice', choices },
  solution: solutions[0],
  judge: (answer) => ({ outcome: solutions.includes(answer) ? 'right' : 'wrong' }),
});

/** A figure writes what is picked in it as ids with spaces between. */
export const picksOf = (answer: string) => answer.split(' ').filter(Boolean);

export function togglePick(answer: string, id: string): string {
  const picks = picksOf(answer);
  return (picks.includes(id) ? picks.filter((pick) => pick !== id) : [...picks, id]).join(' ');
}

/** Asks for exactly these things to be picked in the figure. */
export function pickQuestion(
  wording: Wording,
  note: string,
  solution: string[],
  mistakes: Mistake<string[]>[] = [],
): Question {
  const canonical = (ids: string[]) => [...new Set(ids)].sort().join(' ');
  return {
    ...wording,
    form: { kind: 'figure', note },
    solution: canonical(solution),
    judge(answer) {
      const picked = canonical(picksOf(answer));
      if (!picked) return { outcome: 'unreadable', message: note };
      if (picked === canonical(solution)) return { outcome: 'right' };
      return diagnose(mistakes, (gives) => canonical(gives) === picked);
    },
  };
}
