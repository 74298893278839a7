/** The functions that a running program calls. `library/hooks.h` declares them. */
import { sharedSite, type Action, type Plan, type Probe } from '../instrument/probes';
import type { Actions, Waiting } from './actions/action';
import { callActions } from './actions/calls';
import { changeActions } from './actions/changes';
import { pathActions } from './actions/paths';
import { storeActions } from './actions/stores';
import { valueActions } from './actions/values';
import { Bounds } from './bounds';
import { faultOfKind, Stopped } from './faults';
import type { Cell, Container } from './heap/containers';
import { placeOf, UNKNOWN, type ValueType } from './heap/value-types';
import type { Recorder } from './log/recorder';
import { integer } from './log/values';

/** The program looks at the time after so many turns of its loops. */
const TURNS_BETWEEN_CHECKS = 2000;
/** Indices are still checked once the log is full. */
const NEEDED_WITHOUT_LOG: Action[] = ['row', 'declare-sized'];
const LONGEST_DETAIL = 200;
const TRUE = integer(1);
const FALSE = integer(0);

const plainPlace = (address: number, type: ValueType): Cell => ({
  address,
  type,
  mask: 0,
  container: undefined,
  key: 0,
});
const NOWHERE = plainPlace(0, UNKNOWN);

/** `isOutOfTime` is asked many times a second. */
export function hooksFor({ probes }: Plan, recorder: Recorder, isOutOfTime: () => boolean) {
  const { memory, containers, values } = recorder;
  const waiting: Waiting = { targets: [], extents: [], sizedTypes: new Map() };
  const calls = callActions(recorder);
  const actions: Actions = {
    ...valueActions(recorder, waiting),
    ...pathActions(recorder),
    ...storeActions(recorder, waiting),
    ...changeActions(recorder),
    ...calls.actions,
  };
  const hasMemo = probes.some(({ action }) => action === 'memo');
  let handlers = probes.map(({ action }) => actions[action]);
  const bounds = new Bounds(recorder);
  /** By probe: the container that it last looked into. */
  const lastContainers: (Container | undefined)[] = probes.map(() => undefined);
  const lastTypes = probes.map(() => UNKNOWN);
  const lastTypeAddresses = new Int32Array(probes.length);
  /** The rows of arrays of run-time length that wait for their next index. */
  const sizedRows: Cell[] = [];
  /** The array that an untraced index is out of range in a row of. */
  let checkedWhole = NOWHERE;
  /** The key that `at` has asked a map for, until the map has given its value. */
  let askedKey: { probe: Probe; container: Container; key: number } | undefined;

  /** A probe is nearly always given the type that it was given last. */
  function typeFor(probe: number, address: number): ValueType {
    if (lastTypeAddresses[probe] !== address) {
      lastTypeAddresses[probe] = address;
      lastTypes[probe] = memory.typeAt(address);
    }
    return lastTypes[probe];
  }

  function reach(number: number, place: Cell): void {
    const probe = probes[number];
    const isOutside = probe.isLenient && probe.action === 'bind' && bounds.bindsOutside(place);
    if (!isOutside) handlers[number](probe, place);
  }

  function cellAt(number: number, whole: Cell, index: number): Cell {
    const probe = probes[number];
    const guess = probe.depth > 1 ? recorder.lastRow : lastContainers[number];
    const container = containers.at(whole, guess);
    lastContainers[number] = container;
    const { length, type } = container;
    // A text may be asked for the zero at its end, and a pointer may point into the middle of an array.
    const isAllowed =
      type.kind === 'text' ? index === length && !probe.isChecked : length === Infinity;
    if ((index >= 0 && index < length) || isAllowed) return containers.cellOf(container, index);
    if (probe.action === 'check') bounds.findRows(checkedWhole, container);
    return bounds.miss(probe, container, index);
  }

  function sizedPart(array: number, depth: number, address: number): Cell {
    let type = waiting.sizedTypes.get(array) ?? UNKNOWN;
    for (let axis = 0; axis < depth; axis += 1) type = type.element;
    return plainPlace(address, type);
  }

  return {
    mark: (probe: number) => reach(probe, NOWHERE),
    value(number: number, address: number, typeAddress: number) {
      const type = typeFor(number, typeAddress);
      const probe = probes[number];
      if (probe.isAlias) bounds.checkUse(probe, address);
      const place =
        (probe.isAlias && containers.boundAt(address, type)) || plainPlace(address, type);
      if (probe.action === 'check') checkedWhole = place;
      else reach(number, place);
    },
    test: (probe: number, holds: number) => recorder.add(probes[probe].site, holds ? TRUE : FALSE),
    index(probe: number, address: number, type: number, index: number) {
      reach(probe, cellAt(probe, plainPlace(address, typeFor(probe, type)), index));
    },
    entry(number: number, address: number, typeAddress: number, keyAddress: number, value: number) {
      const probe = probes[number];
      const type = memory.typeAt(typeAddress);
      const container = containers.at(placeOf(address, type), lastContainers[number]);
      lastContainers[number] = container;
      const key = keyAddress && !recorder.isCut ? values.keyOf(placeOf(keyAddress, type.key)) : 0;
      if (keyAddress && !value) {
        recorder.open(container);
        askedKey = { probe, container, key };
        return;
      }
      askedKey = undefined;
      const cell = { address: value, type: type.element, mask: 0, container, key };
      if (value) containers.bind(cell);
      reach(number, cell);
    },
    recall: (probe: number, slot: number) => calls.recall(probes[probe], slot),
    sized: (probe: number, array: number, depth: number, part: number) =>
      reach(probe, sizedPart(array, depth, part)),
    sized_index(number: number, array: number, depth: number, index: number) {
      const whole = (depth > 0 && sizedRows.pop()) || sizedPart(array, 0, array);
      const cell = cellAt(number, whole, index);
      if (probes[number].hasNextIndex) sizedRows.push(cell);
      reach(number, cell);
      return index;
    },
    extent: (bytes: number) => void waiting.extents.push(bytes),
    item: (key: number, value: number) => void memory.visitedItems.push([key, value]),
    field(name: number, address: number, type: number) {
      memory.visitedFields.push({
        address,
        type: memory.typeAt(type),
        mask: 0,
        name: memory.nameAt(name),
      });
    },
    allocated: (block: number, bytes: number) => void memory.blocks.set(block, bytes),
    freed(block: number) {
      if (!block) return;
      containers.dropWithin(block, memory.blocks.get(block) ?? 1);
      recorder.texts.nodes.delete(block);
      memory.blocks.delete(block);
    },
    tick(loopLine: number, isLoggingAddress: number) {
      if (recorder.isCut && !hasMemo && memory.view.getUint8(isLoggingAddress)) {
        memory.view.setUint8(isLoggingAddress, 0);
        handlers = probes.map(({ action }) =>
          NEEDED_WITHOUT_LOG.includes(action) ? actions[action] : () => {},
        );
      }
      if (isOutOfTime()) throw new Stopped({ line: loopLine }, 'time');
      return TURNS_BETWEEN_CHECKS;
    },
    overflowed(ownLine: number, signCode: number, bits: 32 | 64 | 128, ...operands: number[]) {
      const warningLine = ownLine || memory.line;
      if (!recorder.wantsWarning('overflow', warningLine)) return;
      const [left, right] = operands.map((address) =>
        BigInt(memory.integerAt(address, 16, true)).toString(),
      );
      const sign = String.fromCharCode(signCode) as '+' | '-' | '*';
      recorder.warn({
        kind: 'overflow',
        record: recorder.records.length,
        line: warningLine,
        left,
        sign,
        right,
        bits,
      });
    },
    failed(kind: number, detail: number, ownLine: number) {
      const fault = faultOfKind(memory.nameAt(kind), memory.textAt(detail, LONGEST_DETAIL));
      if (askedKey)
        recorder.addWhole(
          sharedSite('missing'),
          askedKey.container,
          askedKey.key,
          integer(askedKey.probe.missingSite),
        );
      throw new Stopped({
        ...fault,
        line: fault.isInCall ? 0 : ownLine || memory.line,
        isMissingCell: !!askedKey,
      });
    },
  };
}
