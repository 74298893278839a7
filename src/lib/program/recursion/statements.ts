/** The statements that one call ran, with their values put in. They are read from the log on demand. */
import { oneLine } from '../layout/names';
import { ObjectKind } from '../log/contract';
import type { Site } from '../log/site';
import { NONE } from '../replay/data/dataflow';
import { sentenceText } from '../replay/values';
import { isInside } from './functions';
import { isGenerator } from './generators';
import { valueOfRecord } from './identities';
import { callNameOf, functionOf } from './names';
import type { Recursion } from './recursion';
import { isLeaf } from './tree';

export interface CallPiece {
  text: string;
  /** The call whose name or result this is. */
  call?: number;
}

export interface CallStatement {
  line: number;
  /** The variable or the table that it sets. A `return` has none. */
  target?: string;
  /** The statement with its calls named, then with its values, and then its result. */
  forms: CallPiece[][];
}

/** A record that a call wrote itself. The result of a call that it made names that call. */
interface OwnRecord {
  record: number;
  site: Site;
  call?: number;
}

const MOST_RECORDS = 300;
const MOST_EARLIER_STATEMENTS = 3;
/** A call's result is logged within this many records of its end, if at all. */
const RECORDS_TO_RESULT = 12;
const SHOWN_ROLES: Site['role'][] = ['read', 'variable', 'call', 'aggregate'];

const siteOf = ({ log }: Recursion, record: number) => log.head.sites[Math.abs(log.sites[record])];

/** The record at which a call's caller took its result, or `NONE`. */
export function takingRecordOf(recursion: Recursion, call: number): number {
  const { log, calls } = recursion;
  const { name } = functionOf(recursion, call);
  const end = Math.min(calls.leaves[call] + RECORDS_TO_RESULT, log.sites.length);
  for (let record = calls.leaves[call] + 1; record < end; record += 1) {
    const site = siteOf(recursion, record);
    if (site.role === 'call') return site.name === name ? record : NONE;
    if (['enter', 'leave', 'cache-hit', 'return'].includes(site.role)) break;
  }
  return NONE;
}

/** The record at which a generator's caller made it, if that was just before it first ran. */
function makingRecordOf(recursion: Recursion, call: number): number {
  const { name } = functionOf(recursion, call);
  const enter = recursion.calls.enters[call];
  for (let record = enter - 1; record >= Math.max(0, enter - RECORDS_TO_RESULT); record -= 1) {
    const site = siteOf(recursion, record);
    if (site.role === 'call' && site.name === name) return record;
    if (site.role === 'enter' || site.role === 'leave') break;
  }
  return NONE;
}

/** The line that made a call, or 0 if the log does not say. */
export function callingLineOf(recursion: Recursion, call: number): number {
  const { run, calls } = recursion;
  const isMadeFirst = isGenerator(run.sites, calls.signatures[calls.keys[call]].site);
  const record = isMadeFirst ? makingRecordOf(recursion, call) : takingRecordOf(recursion, call);
  return record === NONE ? 0 : siteOf(recursion, record).line;
}

/** The last records of a finished call, without those of the calls that it made. */
function ownRecordsOf(recursion: Recursion, call: number): OwnRecord[] {
  const { calls, tree } = recursion;
  const own: OwnRecord[] = [];
  let child = isLeaf(tree, call) ? NONE : tree.nodesByStep[tree.closeSteps[call] - 1];
  let record = calls.leaves[call] - 1;
  while (record > calls.enters[call] && own.length < MOST_RECORDS) {
    if (child !== NONE && record <= calls.leaves[child]) {
      const taking = takingRecordOf(recursion, child);
      const taken = own.findLast((one) => one.record === taking);
      if (taken) taken.call = child;
      record = calls.enters[child] - 1;
      child = tree.previous[child];
    } else {
      own.push({ record, site: siteOf(recursion, record) });
      record -= 1;
    }
  }
  return own.reverse();
}

/** The values of the statement that ends at a position. One that a loop in it repeats is left out. */
function valuesBefore(own: OwnRecord[], position: number): OwnRecord[] {
  const end = own[position].site;
  const start = own.findLastIndex(({ site }, at) => at < position && site === end) + 1;
  return own
    .slice(start, position)
    .filter(
      ({ site }) =>
        site.statement === end.statement && SHOWN_ROLES.includes(site.role) && !site.isHidden,
    )
    .filter(({ site }, _, all) => all.filter((other) => other.site === site).length === 1);
}

function valueText(recursion: Recursion, { record }: OwnRecord): string | undefined {
  const value = valueOfRecord(recursion.log, recursion.run, record);
  if (value.objectKind === ObjectKind.collection && value.text.includes('…')) return undefined;
  const text = sentenceText(value);
  return /^-|^\d+\/\d+$/.test(text) ? `(${text})` : text;
}

/** A piece of the source in which the outermost values that `textOf` spells are replaced. */
function formOf(
  { run: { code } }: Recursion,
  statement: Site,
  values: OwnRecord[],
  textOf: (value: OwnRecord) => string | undefined,
): CallPiece[] {
  const inOrder = values
    .filter(({ site }) => isInside(site, statement))
    .sort(
      ({ site: one }, { site: other }) =>
        one.span[0] - other.span[0] || other.span[1] - one.span[1],
    );
  const pieces: CallPiece[] = [];
  let [from] = statement.span;
  for (const value of inOrder) {
    const [start, end] = value.site.span;
    const text = start >= from ? textOf(value) : undefined;
    if (text === undefined) continue;
    pieces.push({ text: oneLine(code.slice(from, start)) }, { text, call: value.call });
    from = end;
  }
  pieces.push({ text: oneLine(code.slice(from, statement.span[1])) });
  return pieces.filter(({ text }) => text);
}

function statementAt(recursion: Recursion, own: OwnRecord[], position: number): CallStatement {
  const { record, site } = own[position];
  const values = valuesBefore(own, position);
  const old = values.find((value) => value.site === recursion.run.sites[site.oldValue]);
  const oldName = old && oneLine(recursion.run.code.slice(...old.site.span));
  /** `a += b` is written out as `a + b`. */
  const writtenOut = (left: string | undefined, right: CallPiece[]) => {
    if (!site.operator) return right;
    const bracketed = site.needsBrackets ? [{ text: '(' }, ...right, { text: ')' }] : right;
    return [{ text: `${left ?? oldName ?? site.name} ${site.operator} ` }, ...bracketed];
  };
  const nameOf = ({ call }: OwnRecord) =>
    call === undefined ? undefined : callNameOf(recursion, call);
  const result = valueOfRecord(recursion.log, recursion.run, record);
  const forms = [
    writtenOut(undefined, formOf(recursion, site, values, nameOf)),
    writtenOut(
      old && valueText(recursion, old),
      formOf(recursion, site, values, (value) => valueText(recursion, value)),
    ),
    [{ text: sentenceText(result) }],
  ];
  const textOf = (form: CallPiece[]) =>
    form
      .map(({ text }) => text)
      .join('')
      .replace(/^\((.*)\)$/, '$1');
  const cell = site.role === 'write' ? `${site.name}[…]` : site.name;
  return {
    line: site.line,
    target: site.role === 'return' ? undefined : (oldName ?? cell),
    forms: forms.filter((form, at) => at === 0 || textOf(form) !== textOf(forms[at - 1])),
  };
}

const setsOneValue = ({ role, isAppend, unpackedPart }: Site) =>
  ['assign', 'write'].includes(role) && !isAppend && unpackedPart === 0;

/** The positions of the statements whose values went into the one at `last`, as values and not as indices. */
function positionsBehind({ run }: Recursion, own: OwnRecord[], last: number): Set<number> {
  const positions = new Set<number>();
  const isValue = ({ role, isHidden, statement }: Site) =>
    ['read', 'variable'].includes(role) && !isHidden && run.sites[statement].role !== 'argument';
  const namesUsedAt = (position: number) =>
    own
      .filter(({ site }) => isValue(site) && isInside(site, own[position].site))
      .map(({ site }) => site.name);
  const wanted = new Set(namesUsedAt(last));
  for (let at = last - 1; at >= 0; at -= 1) {
    const { site } = own[at];
    if (!setsOneValue(site) || !wanted.has(site.name)) continue;
    positions.add(at);
    if (site.role === 'assign' && !site.operator) wanted.delete(site.name);
    for (const name of namesUsedAt(at)) wanted.add(name);
  }
  return positions;
}

/**
 * The last few statements of a finished call that went into its result, used a call's result or set
 * an outer variable, and then its `return`. Of a loop's turns, only those that went into the result count.
 */
export function statementsOf(recursion: Recursion, call: number): CallStatement[] {
  const own = ownRecordsOf(recursion, call);
  const { obstacle } = recursion;
  const outerName = obstacle?.kind === 'variable' ? obstacle.name : undefined;
  const returning = own.findIndex(
    ({ record, site }) => record === recursion.calls.results[call] && site.role === 'return',
  );
  const behindResult = returning === NONE ? undefined : positionsBehind(recursion, own, returning);
  function isTold(position: number): boolean {
    const { site } = own[position];
    if (!setsOneValue(site)) return false;
    if (site.name === outerName) return true;
    const values = valuesBefore(own, position);
    if (behindResult?.has(position)) return values.length > 0;
    const isOfLosingTurn = !!behindResult && own.filter((other) => other.site === site).length > 1;
    return !isOfLosingTurn && values.some((value) => value.call !== undefined);
  }
  const positions: number[] = [];
  for (let at = own.length - 1; at >= 0 && positions.length < MOST_EARLIER_STATEMENTS; at -= 1)
    if (isTold(at)) positions.unshift(at);
  if (returning !== NONE) positions.push(returning);
  return positions.map((position) => statementAt(recursion, own, position));
}
