/** What a call of a recursion is called, and what it returned. */
import { memoize } from '../../base/memoize';
import { shortened } from '../../base/text';
import { Kind, ObjectKind } from '../log/contract';
import { NONE } from '../replay/data/dataflow';
import { sentenceText, type Value } from '../replay/values';
import { isSequence, isTableAt, valueOfRecord } from './identities';
import type { Recursion } from './recursion';

const LONGEST_ARGUMENT = 24;

/** By function: the positions of the arguments that are not the same in all its calls, and are never a table. */
export const varyingArgumentsOf = memoize(({ log, run, calls: { signatures } }: Recursion) => {
  const firsts = new Map<number, number[]>();
  const varying = new Map<number, Set<number>>();
  for (const { site, values } of signatures) {
    const first = firsts.get(site) ?? values;
    const positions = varying.get(site) ?? new Set<number>();
    for (let position = 0; position < Math.max(values.length, first.length); position += 1)
      if (values[position] !== first[position]) positions.add(position);
    firsts.set(site, first);
    varying.set(site, positions);
  }
  // A memo that is handed down is often missing from the first call alone.
  for (const { site, records } of signatures.slice(0, 2))
    for (const [position, record] of records.entries())
      if (isTableAt(log, run, record)) varying.get(site)?.delete(position);
  return varying;
});

/** An object with fields, such as a node of a tree, goes by its class and its first field. */
function objectParts({ kind, objectKind, text }: Value) {
  const isObject = kind === Kind.object && objectKind === ObjectKind.other;
  const [, type, field, value] = (isObject && text.match(/^(\w+)\((\w+)=([^,([{]+)[,)]/)) || [];
  return type ? { type, field, value } : undefined;
}

/** An argument in as few characters as tell it from the others. */
export function briefArgument(value: Value): string {
  const isText = /^(['"]).+\1$/.test(value.text);
  const text = isText ? value.text.slice(1, -1) : sentenceText(value);
  // An object may also be written with its value alone, as `node(3)` is.
  const inner =
    objectParts(value)?.value ??
    value.text
      .match(/^\w+\(([^()]+)\)(#\d+)?$/)
      ?.slice(1)
      .join('');
  return shortened(inner ?? text, LONGEST_ARGUMENT);
}

function argumentInFull(value: Value): string {
  const parts = objectParts(value);
  if (parts) return `${parts.type}(${parts.field}=${parts.value}, …)`;
  return shortened(sentenceText(value), LONGEST_ARGUMENT);
}

/** The arguments of the calls with one key. */
export function argumentsOf(recursion: Recursion, key: number) {
  const { log, run, calls } = recursion;
  const { site, records } = calls.signatures[key];
  const varying = varyingArgumentsOf(recursion).get(site);
  return records.map((record, position) => ({
    value: valueOfRecord(log, run, record),
    varies: varying?.has(position) ?? false,
  }));
}

export const functionOf = ({ run, calls }: Recursion, call: number) =>
  run.sites[calls.signatures[calls.keys[call]].site];

/** Such as `f(3, 5)`. A list or a long text that is the same in every call is left out. */
export function callNameOf(recursion: Recursion, call: number): string {
  const texts = argumentsOf(recursion, recursion.calls.keys[call]).map(({ value, varies }) => {
    const isLong = isSequence(value) || (value.kind === Kind.object && value.text.length > 8);
    return isLong && !varies ? '…' : argumentInFull(value);
  });
  return `${functionOf(recursion, call).name}(${texts.join(', ').replace(/^…(, …)+|(?<= )…(, …)+/g, '…')})`;
}

/** The arguments that tell a call from the others, such as `3,5`. It is empty if none does. */
export const briefNameOf = (recursion: Recursion, call: number) =>
  argumentsOf(recursion, recursion.calls.keys[call])
    .filter(({ varies }) => varies)
    .map(({ value }) => briefArgument(value).replaceAll(', ', ','))
    .join(',');

/** It is `undefined` for a call that returned no value. */
export function resultOfCall({ log, run, calls }: Recursion, call: number): Value | undefined {
  const record = calls.results[call];
  return record === NONE ? undefined : valueOfRecord(log, run, record);
}
