/** Predict mode's questions about a cell. An adapter says when to ask, and gives the facts. */
import { numberQuestion } from '../../quiz/number-question';
import {
  choiceQuestion,
  pickQuestion,
  type Mistake,
  type PredictQuestion,
} from '../../quiz/question';

interface QuestionFacts {
  /** Stored progress names a question by its id, so an id never changes. */
  id: string;
  cellName: string;
  /** Stands in for the caption while the question is open. */
  setting: string;
  hint: string;
  /** The worked step, ending with the answer. */
  worked: string;
}

export interface ReadsQuestion extends QuestionFacts {
  /** The keys of the cells that are read. */
  readKeys: string[];
}

export interface ValueQuestion extends QuestionFacts {
  /** A value that is no number is picked from its `choices`. */
  value: number | { text: string; choices: string[] };
  /** The value is the one that a line of a program leaves, and a later line may change it. */
  isAfterLine?: boolean;
  mistakes?: Mistake<number>[];
}

export interface WinnerQuestion extends QuestionFacts {
  candidates: string[];
  winner: string;
}

export type CellQuestion<Frame = never> = (ReadsQuestion | ValueQuestion | WinnerQuestion) & {
  /** Is drawn in place of the step's frame while the question is open. */
  frame?: Frame;
};

/** A value of this size or more is too long to work out and type. */
const TOO_LARGE = 1e12;

function whichCells({ id, cellName, setting, hint, worked, readKeys }: ReadsQuestion) {
  if (readKeys.length === 0) return [];
  const wording = { id, prompt: `Which cells does ${cellName} read?`, hint, worked };
  return [{ ...pickQuestion(wording, 'Pick them in the table, then check.', readKeys), setting }];
}

function whatValue(facts: ValueQuestion) {
  const { id, cellName, setting, hint, worked, value, mistakes = [] } = facts;
  const prompt = facts.isAfterLine
    ? `What is ${cellName} after this line?`
    : `What is ${cellName}?`;
  const wording = { id, prompt, hint, worked };
  if (typeof value === 'object')
    return [{ ...choiceQuestion(wording, value.choices, value.text), setting }];
  if (Number.isNaN(value) || Math.abs(value) >= TOO_LARGE) return [];
  const precision = Number.isInteger(value) ? 'whole' : 'hundredths';
  return [{ ...numberQuestion(wording, value, precision, () => mistakes), setting }];
}

function whichWins({ id, cellName, setting, hint, worked, candidates, winner }: WinnerQuestion) {
  const wording = { id, prompt: `Which candidate wins at ${cellName}?`, hint, worked };
  return [{ ...choiceQuestion(wording, candidates, winner), setting }];
}

/** The question as the stage asks it, or none if it has no answer that a student could give. */
export function questionsFrom<Frame>(facts: CellQuestion<Frame>): PredictQuestion<Frame>[] {
  const withFrame = (question: PredictQuestion<never>) => ({ ...question, frame: facts.frame });
  if ('readKeys' in facts) return whichCells(facts).map(withFrame);
  return ('winner' in facts ? whichWins(facts) : whatValue(facts)).map(withFrame);
}
