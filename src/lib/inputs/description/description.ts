/** The description of a problem's input, once it has been read. `docs/compare.md` has its text. */
import type { Expression, Range } from './expression';

export const MOST_CHARACTERS = 5000;
/** How many numbers and letters the largest input may have. */
export const MOST_ITEMS = 5_000_000n;

/** The name of a value's position in its list, or of its line among those that are repeated. */
export const POSITION = '#position';

/** A row of values. One that the description gives no name has one that starts with `#`. */
export type Sequence = { name: string; length: Expression } & (
  { kind: 'list' | 'permutation' | 'brackets' } | { kind: 'string'; letters: string[] }
);

export type Field = { kind: 'number'; name: string } | Sequence;

/** A block that is given `length` times. In a graph each is an edge's line, after its two ends. */
export type Repeat = { name: string; length: Expression; block: Block } & (
  { kind: 'lines' | 'cases' } | { kind: 'tree' | 'graph' | 'dag'; vertices: Expression }
);
export type Graph = Extract<Repeat, { vertices: Expression }>;

/** `line` is its line in the description, from 1. */
export type Part = { line: number } & ({ kind: 'fields'; fields: Field[] } | Repeat);

export interface Block {
  parts: Part[];
  /** The names of its own single numbers, printed or not, in the order in which they are chosen. */
  numbers: string[];
}

/** A name that takes limits: a number, or all the numbers of a list. */
export interface Variable {
  /** `item` is for a number that comes many times in one case, and `number` for any other value. */
  role: 'cases' | 'length' | 'edges' | 'number' | 'item';
  isList: boolean;
  /** The blocks that lead to its own, from the outermost. */
  blocks: Block[];
  line: number;
  /** All that it can ever be. */
  range: Range;
  /** The limits that tie it to other names. */
  ties: Limit[];
  /** A decimal is kept as a whole number of its last place. */
  places: number;
  isSorted: boolean;
  isDistinct: boolean;
  /** It is 0 for a value that must be even, and 1 for one that must be odd. */
  parity?: bigint;
}

export interface Limit {
  left: Expression;
  relation: '<=' | '!=';
  right: Expression;
  line: number;
}

/** A limit on a total over all the cases or lines. `room` names what is left for one of them. */
export interface SumLimit {
  term: Expression;
  most: bigint;
  block: Block;
  room: string;
}

export interface Description {
  block: Block;
  variables: Map<string, Variable>;
  sums: SumLimit[];
  /** What `POSITION` counts from. */
  firstPosition: bigint;
  /** An edge names its smaller end first. */
  areEdgesOrdered: boolean;
  /** Says how a limit was read, where its writer may have meant something else. */
  doubt?: string;
}

export const isGraph = (part: Part): part is Graph & Part => 'vertices' in part;

/** The sequences and the repeats of a block, without those inside its repeats. */
export const lengthsIn = ({ parts }: Block): (Sequence | (Repeat & Part))[] =>
  parts.flatMap<Sequence | (Repeat & Part)>((part) =>
    part.kind === 'fields' ? part.fields.filter((field) => field.kind !== 'number') : [part],
  );

export const repeatsIn = ({ parts }: Block) => parts.filter((part) => part.kind !== 'fields');

/** The kinds of all the sequences and repeats in a block, at any depth. */
export const kindsIn = (block: Block): string[] =>
  lengthsIn(block).flatMap((sized) => [
    sized.kind,
    ...('block' in sized ? kindsIn(sized.block) : []),
  ]);
