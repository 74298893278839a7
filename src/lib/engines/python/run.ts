/** A traced run, as the scenes use it. */
import { placeCalls } from './call-cells';
import type { Call } from './calls';
import type { Copy, SharedWrite } from './change-replay';
import { endingOf, type Ending } from './ending';
import type { History } from './history';
import { shapeKeys } from './keys';
import type { Ledger } from './ledger';
import type { Order } from './order';
import { Replay, type Fall, type Tick } from './replay';
import { readReply, type Key } from './reply';
import { findRows } from './rows';
import type { Site } from './site';
import { readFacts, type Containers } from './strips';
import { findTables, tablesByStrip, type FoundTable } from './tables';
import { findTracked } from './tracking';
import { findUsage } from './usage';

export interface Run extends Pick<Containers, 'strips' | 'stripOfObject' | 'initial'> {
  source: string;
  input: string;
  output: string;
  /** Standard error, and whether there was more of it. */
  errorOutput: string;
  isErrorOutputCut: boolean;
  ending?: Ending;
  /** The trace stops at its limit, though the program ran on. */
  isCut: boolean;
  sites: Site[];
  /** By object: its text, the number that it stands for, and in hexadecimal a rounded integer. */
  texts: string[];
  numbers: (number | null)[];
  huge: Map<number, string>;
  keys: Key[];
  ledger: Ledger;
  history: History;
  calls: Call[];
  ticks: Tick[];
  copies: Copy[];
  /** By root. */
  sharedWrites: Map<number, SharedWrite>;
  prints: number[];
  fall?: Fall;
  tables: FoundTable[];
  /** By strip. */
  tableOf: Int8Array;
}

const EVENTS_A_TURN = 200_000;

/** It yields now and then, so that a page can stay awake through a long run. Throws a `Refusal`. */
export function* readRun(data: unknown, { source, input }: Order): Generator<void, Run> {
  const reply = readReply(data);
  const { sites, texts, numbers, keys, events, isCut } = reply.head;
  const containers = readFacts(reply);
  const usage = findUsage(reply, containers, source);
  findRows(containers, usage);
  findTracked(containers, usage);
  yield;
  const replay = new Replay(reply, containers, usage.start);
  for (let event = 0; event < events; event += 1) {
    if (event % EVENTS_A_TURN === EVENTS_A_TURN - 1) yield;
    replay.follow(event);
  }
  const { strips, stripOfObject, initial } = containers;
  const { ticks, prints, log } = replay;
  const { copies, sharedWrites } = replay.changing;
  const { calls } = replay.calling;
  const ending = endingOf(reply, source);
  const fall = ending && replay.fall;
  const ledger = log.ledger.close();
  shapeKeys(containers, keys, ledger);
  placeCalls({ ledger, strips, keys, texts }, calls);
  const tables = yield* findTables({ ledger, sites, strips, copies, ticks, prints, fall });
  const history = log.cells.changes;
  const { output, errorOutput, isErrorOutputCut } = reply;
  return {
    ...{ source, input, output, errorOutput, isErrorOutputCut, ending, isCut, sites },
    ...{ texts, numbers, huge: new Map(reply.head.huge), keys, strips, stripOfObject, initial },
    ...{ ledger, history, calls, ticks, copies, sharedWrites, prints, fall },
    ...{ tables, tableOf: tablesByStrip(strips, tables) },
  };
}
