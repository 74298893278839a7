/** The caption of each step of a comparison. */
import { quote } from '../../base/input-error';
import { wordsOf } from '../../base/text';
import type { CompareFrame, CompareTrace } from '../../compare/steps';
import { agreementInWords, failureInWords, TABLES_ALIKE } from '../../compare/words';
import type { Pairing } from '../../program';
import type { Narration } from '../../stage/scene';
import { fitCaption } from '../check/words';
import { narrateRun } from '../table/recursion/scene';
import { narrate as narrateTable } from '../table/traced/words';
import { causeInWords } from './cause-words';
import { cellInWords, firstCellInWords, firstNameInWords, spreadInWords } from './cell-words';
import { settlingFrame } from './side';

/** What is wrong with the input on stage, which may be the larger one. */
function verdictInWords({ report, shown, isLarger }: CompareTrace): string[] {
  const { failure, hasChecker } = report;
  if (!failure) return [agreementInWords(report)];
  return failureInWords(
    isLarger ? { kind: failure.kind, input: '', got: '', ...shown } : failure,
    hasChecker,
  );
}

function captionOfCells(trace: CompareTrace, pairing: Pairing, at: number): string {
  if (at < 0)
    return fitCaption(verdictInWords(trace)[0], 'Step on to compare the two tables, cell by cell.');
  if (at === pairing.cells.length)
    return fitCaption(spreadInWords(pairing), ...verdictInWords(trace));
  if (at !== pairing.first) return cellInWords(pairing, at);
  const first = firstCellInWords(pairing);
  const cause = causeInWords(pairing) ?? '';
  const caption = fitCaption(first, cause);
  // If there is room for only one, the cause says more than the two values, which the figure has.
  return caption.endsWith(cause) ? caption : fitCaption(firstNameInWords(pairing), cause);
}

export function narrate(frame: CompareFrame): Narration {
  const { trace } = frame;
  if (frame.type === 'verdict-given') {
    const line = trace.report.failure?.line;
    return { caption: fitCaption(...verdictInWords(trace)), line: line ? `${line}` : undefined };
  }
  if (frame.type === 'cells-compared') {
    const { pairing, at } = frame;
    const own = settlingFrame(pairing, 'mine', at);
    const line = pairing.cells[at]?.mine.line;
    return {
      caption: captionOfCells(trace, pairing, at),
      cue: 'Do the two programs agree here?',
      working: own ? narrateTable(own).working : [],
      line: line ? `${line}` : undefined,
    };
  }
  const { own } = frame;
  const narration = narrateRun(own, narrateTable);
  const isEnd =
    'callTrace' in own ? own.step > 0 && own.node < 0 : own.event.type === 'program-ended';
  if (!isEnd || trace.own?.run.ending) return narration;
  const alike = trace.areTablesAlike && TABLES_ALIKE;
  const [word, ...others] = wordsOf(trace.shown?.expected ?? '');
  // The trace's own last caption says what my program prints.
  const verdict =
    word &&
    others.length === 0 &&
    trace.report.failure?.kind === 'wrong' &&
    !trace.report.hasChecker
      ? [`The right answer is ${quote(word)}.`, ...verdictInWords(trace).slice(1)]
      : verdictInWords(trace);
  return { ...narration, caption: fitCaption(...verdict, alike, narration.caption) };
}
