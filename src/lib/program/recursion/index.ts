/** What `program/` offers of a run's recursions. */
export { bracketStretchesOf, type BracketStretches } from './brackets';
export {
  callFrameAt,
  callsBetween,
  hiddenBugsInCalls,
  isHit,
  isNew,
  isRepeat,
  isUnfinished,
  plainSizeOf,
  type CallFrame,
  type CallTrace,
} from './call-trace';
export { commentOnReturn, meaningOfCall } from './comments';
export { labEventsOf } from './events';
export { cellKeyOfCall, momentInTable, momentInTree } from './moments';
export { argumentsOf, briefNameOf, callNameOf, functionOf, resultOfCall } from './names';
export { reasonOfCall, reasonOfReturn, type CallReason } from './reasons';
export { hitCountOf, memoTreeOf, plainTotalOf, type Recursion } from './recursion';
export { callingLineOf, statementsOf, type CallPiece, type CallStatement } from './statements';
export { childrenOf, isLeaf } from './tree';
export {
  hindranceTo,
  labFrameAt,
  labTimelineOf,
  memoToOffer,
  MOST_DERIVED_CALLS,
  readRunWithCalls,
  traceRun,
  VIEWS,
  type LabFrame,
  type LabTrace,
  type RunWithCalls,
  type View,
} from './views';
