/** Guesses a description from one sample input, for the reader to correct. */
import { lines as linesIn, plain } from '../base/text';
import { areEdgesOf, type Edge } from './edges';

type Line = string[];

const LONGEST_SAMPLE = 20_000;
const MOST_LINES = 30;
const MOST_NUMBERS_NAMED = 6;
const USUAL_MOST = 100;
const SIZE_NAMES = ['n', 'm', 'k', 'q'];
const VALUE_NAMES = [...'abcdefgh'];
const CASE_COUNT = 't';
const ADVICE = '# Correct these names and limits.';

const isNumber = (word: string) => /^-?\d{1,18}(\.\d+)?$/.test(word) && !/^0\d/.test(word);
/** Lines that are repeated have the same form. */
const formOf = (line: Line = []) => line.map((word) => (isNumber(word) ? '0' : 'a')).join('');

function isBalanced(word: string): boolean {
  let depth = 0;
  for (const mark of word) depth += depth >= 0 && mark === '(' ? 1 : -1;
  return /^[()]+$/.test(word) && depth === 0;
}

function lettersIn(words: string[]): string {
  const all = words.join('');
  const classes = [/[a-z]/, /[A-Z]/, /[2-9]/].map((pattern) => pattern.test(all));
  const ranges = ['a-z', 'A-Z', '0-9'].filter((_, at) => classes[at]);
  const others = new Set(all.replace(classes[2] ? /[a-z\d]/gi : /[a-z]/gi, ''));
  return [...ranges, ...[...others].sort()].join('');
}

/** Reads the lines of one case, or of each case in turn. */
class Guess {
  /** The words that each name has stood for. */
  readonly seen = new Map<string, string[]>();
  /** The numbers of this case that may be sizes. */
  #sizes = new Map<string, number>();
  #taken = new Set<string>();
  #at = 0;

  constructor(private readonly lines: Line[]) {}

  get isDone(): boolean {
    return this.#at >= this.lines.length;
  }

  #name(names: string[], words: string[]): string {
    const name = names.find((one) => !this.#taken.has(one)) ?? `x${this.#taken.size}`;
    this.#taken.add(name);
    this.seen.set(name, [...(this.seen.get(name) ?? []), ...words]);
    return name;
  }

  /** A name whose value is this count, and if possible not the name `other`. */
  #sizeFor(count: number, other?: string): string | undefined {
    const fitting = [...this.#sizes.keys()].filter((name) => this.#sizes.get(name) === count);
    return fitting.find((name) => name !== other) ?? fitting.at(0);
  }

  #string(words: string[], other?: string): string {
    const pairs = words.every(isBalanced);
    const lengths = words.map(({ length }) => (pairs ? length / 2 : length));
    const printed = new Set(lengths).size === 1 && this.#sizeFor(lengths[0], other);
    const size = printed || this.#name(SIZE_NAMES, lengths.map(String));
    return pairs ? `brackets(${size})` : `string(${size}, ${lettersIn(words)})`;
  }

  #columns(rows: Line[], other?: string): string {
    const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
    const fields = columns.map((words) =>
      words.every(isNumber) ? this.#name(VALUE_NAMES, words) : this.#string(words, other),
    );
    return fields.join(' ');
  }

  #graph(rows: Line[], edgeCount?: string): string | undefined {
    if (!/^000?$/.test(formOf(rows[0]))) return undefined;
    const edges = rows.map(([from, to]): Edge => [Number(from), Number(to)]);
    const kind = edgeCount ? 'graph' : 'tree';
    const [vertices] =
      [...this.#sizes].find(
        ([name, size]) =>
          (edgeCount ? size <= LONGEST_SAMPLE : size === rows.length + 1) &&
          name !== edgeCount &&
          areEdgesOf({ kind, size, count: rows.length, areEdgesOrdered: false }, edges),
      ) ?? [];
    if (!vertices) return undefined;
    const head = edgeCount ? `graph(${vertices}, ${edgeCount})` : `tree(${vertices})`;
    const weights = rows.map((row) => row.slice(2));
    return weights[0].length > 0 ? `${head}: ${this.#columns(weights)}` : head;
  }

  /** The longest run of like lines that some size counts. */
  #repeat(): string | undefined {
    const form = formOf(this.lines[this.#at]);
    let run = 0;
    while (formOf(this.lines[this.#at + run]) === form) run += 1;
    for (let count = run; count >= 2; count -= 1) {
      const rows = this.lines.slice(this.#at, this.#at + count);
      const size = this.#sizeFor(count);
      const edgeCount = this.#sizeFor(count, SIZE_NAMES[0]);
      const isEdgeCount = edgeCount && edgeCount !== SIZE_NAMES[0];
      const graph = (isEdgeCount && this.#graph(rows, edgeCount)) || (!size && this.#graph(rows));
      if (!graph && !size) continue;
      this.#at += count;
      if (graph) return graph;
      const width = !form.includes('a') && this.#sizeFor(form.length, size);
      const isGrid = width && (form.length > 3 || (form.length === 3 && width !== size));
      if (isGrid) return `${size} lines: ${this.#name(VALUE_NAMES, rows.flat())}[${width}]`;
      return `${size} lines: ${this.#columns(rows, size)}`;
    }
  }

  #line(): string {
    const line = this.lines[this.#at];
    this.#at += 1;
    if (!line.every(isNumber)) return this.#columns([line]);
    const size = line.length > 1 && this.#sizeFor(line.length);
    if (size || line.length > MOST_NUMBERS_NAMED) {
      const length = size || this.#name(SIZE_NAMES, [`${line.length}`]);
      return `${this.#name(VALUE_NAMES, line)}[${length}]`;
    }
    const names = line.map((word) => this.#name(SIZE_NAMES, [word]));
    for (const [at, name] of names.entries()) this.#sizes.set(name, Number(line[at]));
    return names.join(' ');
  }

  /** The layout of the next `count` parts, which are one case. */
  nextCase(count: number): string[] {
    this.#sizes = new Map();
    this.#taken = new Set();
    const layout: string[] = [];
    while (layout.length < count && !this.isDone) layout.push(this.#repeat() ?? this.#line());
    return layout;
  }
}

function limitOf([name, words]: [string, string[]]): string {
  const numbers = words.map(Number);
  const places = Math.max(...words.map((word) => word.split('.')[1]?.length ?? 0));
  const largest = Math.max(places > 0 ? 1 : USUAL_MOST, ...numbers.map(Math.abs));
  const power = Math.ceil(Math.log10(largest));
  const high = power > 3 && places === 0 ? `10^${power}` : (10 ** power).toFixed(places);
  if (numbers.some((number) => number < 0)) return `-${high} <= ${name} <= ${high}`;
  return `${places > 0 || numbers.includes(0) ? 0 : 1} <= ${name} <= ${high}`;
}

const textOf = (layout: string[], limits: string[]) =>
  [...layout, '', ADVICE, ...limits].join('\n');

/** A first number counts cases, if so many of two or three parts each use up the rest alike. */
function asCases([first, ...rest]: Line[]): string | undefined {
  const count = first.length === 1 ? Number(first[0]) : 0;
  if (!Number.isInteger(count) || count < 2 || count > rest.length / 2) return undefined;
  for (const partCount of [2, 3]) {
    const guess = new Guess(rest);
    const cases = Array.from({ length: count }, () => guess.nextCase(partCount));
    // A list of one number looks like a single number, so the fullest case speaks for all.
    const fullest = cases.reduce((best, one) => (`${one}`.length > `${best}`.length ? one : best));
    const isWhole = guess.isDone && cases.every(({ length }) => length === partCount);
    if (!isWhole || !/[[(:]/.test(`${fullest}`)) continue;
    const names = `${fullest}`.replace(/string\((\w+),[^)]*\)/g, '$1').split(/\W+/);
    const limits = [...guess.seen].filter(([name]) => names.includes(name)).map(limitOf);
    const block = fullest.map((line) => `  ${line}`);
    return textOf(
      [CASE_COUNT, `${CASE_COUNT} cases:`, ...block],
      [`1 <= ${CASE_COUNT} <= ${USUAL_MOST}`, ...limits],
    );
  }
}

/** Gives `undefined` if the text does not look like a sample. */
export function proposeDescription(sample: string): string | undefined {
  if (sample.length > LONGEST_SAMPLE || /[<≤≥]|>=|\\le|\w[[(]|s:/.test(sample)) return undefined;
  // Short words alone may be the start of a description, such as `n W`.
  if (!/^\s*-?\d|^\s*\S{3,}\s*$/m.test(sample)) return undefined;
  const lines = [...linesIn(plain(sample))].map(({ text }) => text.split(/\s+/));
  if (lines.length === 0) return undefined;
  const guess = new Guess(lines);
  const layout = guess.nextCase(MOST_LINES);
  const single = guess.isDone ? textOf(layout, [...guess.seen].map(limitOf)) : undefined;
  return layout.length > 2 ? (asCases(lines) ?? single) : single;
}
