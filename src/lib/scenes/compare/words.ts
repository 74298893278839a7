/** The caption of each step of a comparison. */
import type { CompareFrame, CompareTrace } from '../../compare/steps';
import { agreementInWords, failureInWords, TABLES_ALIKE } from '../../compare/words';
import { hiddenBugsOf, notesOf, type Pairing } from '../../program';
import type { Narration } from '../../stage/scene';
import { fitCaption } from '../check/words';
import { narrateRun } from '../table/recursion/scene';
import { bugInWords } from '../table/traced/bug-words';
import { noteInWords } from '../table/traced/note-words';
import { narrate as narrateTable } from '../table/traced/words';
import { cellInWords, firstCellInWords, partingInWords, spreadInWords } from './cell-words';
import { settlingFrame } from './side';

/** What is wrong with the input on stage, which may be the larger one. */
function verdictInWords({ report, shown, isLarger }: CompareTrace): string[] {
  const { failure, coverage } = report;
  if (!failure) return [agreementInWords(coverage)];
  return failureInWords(isLarger ? { kind: failure.kind, input: '', got: '', ...shown } : failure);
}

/** The lab's note on my write of the first wrong cell, such as of an overflow. */
function noteAt(pairing: Pairing): string | undefined {
  const { trace } = pairing.mine;
  const step = settlingFrame(pairing, 'mine', pairing.first)?.step;
  const note = notesOf(trace).find((one) => one.step === step || one.kind === 'shared-rows');
  const bug = hiddenBugsOf(trace).find((one) => one.step === step);
  return (bug && bugInWords(bug)) ?? (note && noteInWords(trace.run, note));
}

function captionOfCells(trace: CompareTrace, pairing: Pairing, at: number): string {
  if (at < 0)
    return fitCaption(verdictInWords(trace)[0], 'Step on to compare the two tables, cell by cell.');
  if (at === pairing.cells.length)
    return fitCaption(spreadInWords(pairing), ...verdictInWords(trace));
  if (at !== pairing.first) return cellInWords(pairing, at);
  return fitCaption(firstCellInWords(pairing), noteAt(pairing) ?? partingInWords(pairing));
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
  return { ...narration, caption: fitCaption(...verdictInWords(trace), alike, narration.caption) };
}
