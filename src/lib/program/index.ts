/** The entry to `program/`: a reader's program, in no language. `docs/log.md` describes its log. */

// Asking for a run, and the tracers that do so.
export { endingInWords, endingOf } from './ending';
export { programGameTracer } from './game-tracer';
export { languageOf, likeliestLanguage, type Language } from './language';
export { keepingLogs, packRuns, unpackRuns, withoutTimes } from './packed-runs';
export { isSameRequest, LIMITS, requestFor } from './request';
export {
  exampleProgram,
  languageRule,
  type Example,
  type RecordedRun,
  type Submission,
} from './submission';
export { programTableTracer, type TableOptions, type TableTracer } from './table-tracer';
export { runToEnd, runWithPauses, type PausableTask } from './tasks';

// The log.
export {
  ABSENT_OBJECT,
  FIRST_OBJECT_KEY,
  Kind,
  LOG_VERSION,
  ObjectKind,
  ONLY_MOVED,
  type BatchRun,
  type IndexPart,
  type Warning,
  type WrittenHead,
  type WrittenLog,
} from './log/contract';
export { compactLog, expandLog } from './log/compact';
export { lossInWords, lossOf, readLog } from './log/read-log';

// Replay: what each statement read and stored.
export {
  endOf,
  Flag,
  hasFlag,
  isWriteEntry,
  isSameCell,
  isSameValue,
  NONE,
  rawValueAt,
  startOf,
  Tag,
  tagAt,
} from './replay/data/dataflow';
export { partsOf } from './replay/data/keys';
export { readRun, type Run } from './replay/run';
export { isInTest, isSameRead, readsOf } from './replay/data/sources';
export { winnersOf } from './replay/winners';
export {
  cellName,
  indexOf,
  plainValue,
  sentenceText,
  shortValue,
  valueAt,
  valueOf,
  type Value,
} from './replay/values';

// Layout: the grid of one table, and its steps.
export { isSkipAction, isWriteAction } from './layout/actions';
export { placesOnPath } from './layout/answer';
export {
  frameAt,
  lastStep,
  readsAt,
  stackAt,
  type ProgramEvent,
  type ProgramFrame,
  type StepRead,
} from './layout/frames';
export {
  contentIn,
  NEVER,
  passAt,
  placeAt,
  rowLength,
  tickPositionsOf,
  valueIn,
  writeBefore,
  type Grid,
} from './layout/grid';
export { callName, callText, nameAt, oneLine } from './layout/names';
export { actionIndexFrom, noteOn, notesOf, type Note } from './layout/notes';
export { START_LABEL } from './layout/pass-rows';
export { keyOf, stepsOfCell, timelineOf } from './layout/timeline';
export { hasCalls, traceTable, winningPath, type ProgramTrace } from './layout/trace';
export { leadOf, signBefore, workingOf, workingText, type WorkedStatement } from './layout/working';
export { hiddenBugsOf, type BugAtStep } from './layout/warnings';
export { decisionAt, updatesOf } from './layout/updates';
export { FEW_READS, isPushFrom } from './layout/writes';

// Decisions: the candidates of a cell, and the tests that let them through.
export { isChoosing, type Candidate } from './decisions/candidate';
export { conditionOfTest, reasonSince, type Condition } from './decisions/conditions';
export {
  readsOfCandidate,
  reasonOfCandidate,
  reasonOfWrite,
  type Decision,
} from './decisions/decision';
export { isByPosition, siteOf } from './decisions/statement';
export { DETAIL_ROLES, isInside, type WrittenSite } from './log/site';

// Why: the inputs, the comments and the choices that explain a step.
export { choicesOf, type Choice } from './why/choices';
export { lineOfOffset } from './why/comments';
export { eventsOf } from './why/events';
export {
  commentedLine,
  commentedName,
  commentedSkip,
  counterAround,
  counterOf,
  generalNameOf,
} from './why/candidate-names';
export { axisInputsOf, itemsAt, type AxisInput } from './why/inputs';
export { mapSignsOf } from './why/map-signs';
export { inputsIn } from './why/sightings';
export { maskAxesOf, maskAxisAt, membersOf, setText } from './why/masks';
export { definitionOf, generalMeaning, meaningAt } from './why/meaning';
export { formsOfCandidate, phrasesOfTest, type TestPhrase } from './why/phrases';
export { stretchesOf, type Stretches } from './why/stretch';

// The calls of a recursion, and its three views.
export * from './recursion';

// The tables of two programs, cell by cell.
export {
  pairTables,
  slipOf,
  type CellSide,
  type PairedCell,
  type Pairing,
  type TableMatch,
} from './pairing/pairing';
export { matchOf, type Sample } from './pairing/meaning';
export { type SettledTable } from './pairing/settled-table';

// The tree or the graph that a table lies on.
export { contributionsOf } from './graph/contributions';
export { graphOf, type TableGraph } from './graph/table-graph';
export { MOST_VALUES, passStartAt, type VertexTable } from './graph/vertex-table';
