/** The types of a program's values, as `library/probes.h` describes them. */

/** In the order of that file's `Kind`. */
export const TYPE_KINDS = [
  'opaque',
  'signed',
  'unsigned',
  'truth',
  'character',
  'floating',
  'text',
  'pointer',
  'record',
  'bit-reference',
  'bitset',
  'array',
  'vector',
  'bit-vector',
  'deque',
  'dict',
  'set',
] as const;
export type TypeKind = (typeof TYPE_KINDS)[number];

export interface ValueType {
  kind: TypeKind;
  size: number;
  /** The length of an array or a bitset. */
  count: number;
  /** What it holds or points at, and what a dict's keys are. A type without one has itself. */
  element: ValueType;
  key: ValueType;
  /** The numbers of three functions in the program's table, or 0. */
  visit: number;
  length: number;
  locate: number;
  /** Equal for two types that lie alike in memory. */
  layout: string;
  /** It is a number, a truth value, a character or a pointer. */
  isScalar: boolean;
  /** It has cells, or it points at some. */
  hasCells: boolean;
}

const SCALARS: TypeKind[] = [
  'signed',
  'unsigned',
  'truth',
  'character',
  'floating',
  'pointer',
  'bit-reference',
];
const COLLECTIONS: TypeKind[] = ['bitset', 'array', 'vector', 'bit-vector', 'deque', 'dict', 'set'];
/** A pointer at one of these is a node or a text, and no row of cells. */
const SINGLE_TARGETS: TypeKind[] = ['record', 'opaque', 'character'];

export function newType(kind: TypeKind, size: number, count = 0, element?: ValueType): ValueType {
  const isRowPointer = kind === 'pointer' && !!element && !SINGLE_TARGETS.includes(element.kind);
  const type = {
    kind,
    size,
    count,
    visit: 0,
    length: 0,
    locate: 0,
    layout: `${kind} ${size} ${element?.layout ?? ''}`,
    isScalar: SCALARS.includes(kind),
    hasCells: isRowPointer || COLLECTIONS.includes(kind),
  } as ValueType;
  return Object.assign(type, { element: element ?? type, key: type });
}

export const TRUTH = newType('truth', 1);
export const UNKNOWN = newType('opaque', 0);

/** A variable, a cell or a temporary value. */
export interface Place {
  address: number;
  type: ValueType;
  /** Of a truth value that is one bit of its byte: the mask of that bit. Otherwise it is 0. */
  mask: number;
}

export const placeOf = (address: number, type: ValueType): Place => ({ address, type, mask: 0 });

export const bitAt = (base: number, index: number): Place => ({
  address: base + (index >> 3),
  type: TRUTH,
  mask: 1 << (index & 7),
});
