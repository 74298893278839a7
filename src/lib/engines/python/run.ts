/** A traced run, as the scenes use it. */
import { placeBaseCases, type Call } from './calls';
import { endingOf, type Ending } from './ending';
import type { Ledger } from './ledger';
import type { Order } from './order';
import { Replay, type Copy, type Fall, type Tick } from './replay';
import { readReply, type Part, type Site } from './reply';
import { findStrips, type Containers, type Strip } from './strips';
import { findTables, tablesByStrip, type FoundTable } from './tables';

export interface Run {
  source: string;
  input: string;
  output: string;
  ending?: Ending;
  /** The trace stops at its limit, though the program ran on. */
  isCut: boolean;
  sites: Site[];
  /** By object, its text and the number that it stands for. */
  texts: string[];
  numbers: (number | null)[];
  keys: Part[][];
  strips: Strip[];
  initial: Containers['initial'];
  ledger: Ledger;
  calls: Call[];
  ticks: Tick[];
  copies: Copy[];
  uses: number[];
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
  const containers = findStrips(reply);
  const replay = new Replay(reply, containers);
  for (let event = 0; event < events; event += 1) {
    if (event % EVENTS_A_TURN === EVENTS_A_TURN - 1) yield;
    replay.follow(event);
  }
  const { strips, initial } = containers;
  const { ticks, copies, uses } = replay;
  const { calls } = replay.calling;
  const ending = endingOf(reply, source);
  const fall = ending && replay.fall;
  const ledger = replay.log.ledger.close();
  placeBaseCases({ ledger, strips, keys, texts }, calls);
  const tables = yield* findTables({ ledger, sites, strips, copies, uses, fall });
  const { output } = reply;
  return {
    ...{ source, input, output, ending, isCut, sites, texts, numbers, keys, strips, initial },
    ...{ ledger, calls, ticks, copies, uses, fall, tables, tableOf: tablesByStrip(strips, tables) },
  };
}
