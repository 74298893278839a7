/** Reads the lines of a description that say what comes in which order. */
import { range } from '../../base/numbers';
import { ProgramError, quote } from '../../base/input-error';
import type { Block, Field, Graph, Part } from './description';
import { constant, namesIn, operation, type Expression } from './expression';
import { inPlainSigns, type DescriptionLine } from './statement-text';
import { ExpressionReader, splitAt, tokensOf } from './tokens';

/** What stands in round brackets, which may hold one more pair. */
const ARGUMENTS = String.raw`\(((?:[^()]|\([^()]*\))*)\)`;
const REPEAT = /^([^:]+?)\s+(lines?|rows?|times|(?:test\s*)?cases?)\s*:(.*)$/i;
const GRAPH = new RegExp(String.raw`^(tree|graph|dag)\s*${ARGUMENTS}\s*:?(.*)$`, 'i');
/** A string's letters may be brackets, so it ends at the first `)` that ends a word. */
const STRING = /^string\s*\(([^,]+),\s*(.+?)\)(?=[\s,]|$)/i;
const SHAPED = new RegExp(String.raw`^(permutation|brackets)\s*${ARGUMENTS}`, 'i');
const LIST = /^([A-Za-z]\w*)\s*\[([^\]]+)\](?!\[)/;
/** As in `a_1 a_2 ... a_n`. */
const DOTTED_LIST =
  /^([A-Za-z]+)_?\{?1\}?[\s,]+(?:\1_?\{?\d\}?[\s,]+)*\.\.\.[\s,]*\1_?(\{[^}]+\}|\w+)/;
const NUMBER = /^([A-Za-z]\w*?)(?:_i|_\{i\})?(?=[\s,]|$)/;

const sizeIn = (text: string, line: number) =>
  new ExpressionReader(tokensOf(inPlainSigns(text)), line).whole();

/** `a-z0-9` is two ranges. Quotes around the letters, and spaces between them, are not among them. */
function lettersIn(text: string, line: number): string[] {
  const unquoted = text.trim().replace(/^(["'])(.+)\1$/, '$2');
  const spelt = unquoted.replace(/(\w)-(\w)/g, (whole, first: string, last: string) => {
    if (first > last) throw new ProgramError(`The letters ${quote(whole)} run backwards.`, line);
    return String.fromCharCode(...range(first.charCodeAt(0), last.charCodeAt(0)));
  });
  return [...new Set(spelt.replace(/,?\s/g, ''))];
}

/** The field that a text starts with, and how many characters it takes. */
function firstField(text: string, line: number, name: string): [Field, number] {
  const string = text.match(STRING);
  if (string) {
    const letters = lettersIn(string[2], line);
    if (letters.length === 0) throw new ProgramError('This string has no letters.', line);
    return [{ kind: 'string', name, length: sizeIn(string[1], line), letters }, string[0].length];
  }
  const shaped = text.match(SHAPED);
  if (shaped) {
    const kind = shaped[1].toLowerCase() as 'permutation' | 'brackets';
    return [{ kind, name, length: sizeIn(shaped[2], line) }, shaped[0].length];
  }
  const list = text.match(LIST) ?? text.match(DOTTED_LIST);
  if (list) {
    const length = sizeIn(list[2].replace(/^\{|\}$/g, ''), line);
    return [{ kind: 'list', name: list[1], length }, list[0].length];
  }
  const number = text.match(NUMBER);
  if (number) return [{ kind: 'number', name: number[1] }, number[0].length];
  throw new ProgramError(
    `${quote(text)} cannot be read. A line gives either limits, as “1 <= n <= 100” does, or a part of the input, as “n m”, “a[n]” and “n lines: w v” do.`,
    line,
  );
}

function fieldsIn(text: string, line: number): Field[] {
  const fields: Field[] = [];
  let rest = text.replace(/^\$|\$$/g, '').replace(/\\[cl]?dots|[…⋯]/g, '...');
  while (rest) {
    const [field, length] = firstField(rest, line, `#${line}.${fields.length}`);
    fields.push(field);
    rest = rest.slice(length).replace(/^[\s,]+/, '');
  }
  return fields;
}

const blockOf = (parts: Part[]): Block => ({ parts, numbers: [] });

function graphIn([, word, sizes, rest]: RegExpMatchArray, line: number, name: string): Part {
  const kind = word.toLowerCase() as Graph['kind'];
  const { pieces } = splitAt(tokensOf(inPlainSigns(sizes)), (token) => token === ',');
  if (pieces.length !== (kind === 'tree' ? 1 : 2))
    throw new ProgramError('Write tree(n), graph(n, m) or dag(n, m), with m for the edges.', line);
  const [vertices, edges] = pieces.map((piece) => new ExpressionReader(piece, line).whole());
  const length = edges ?? operation(vertices, '-', constant(1n));
  const block = blockOf([{ kind: 'fields', line, fields: fieldsIn(rest.trim(), line) }]);
  return { kind, line, name, vertices, length, block };
}

/** A count of cases is printed before them, unless an earlier line has printed it. */
function countBefore(length: Expression, line: number, printed: Set<string>): Part[] {
  const [name] = namesIn(length);
  if (length.kind !== 'name' || printed.has(name)) return [];
  printed.add(name);
  return [{ kind: 'fields', line, fields: [{ kind: 'number', name }] }];
}

/** `inner` are the lines that are indented under this one. */
function partsIn(own: DescriptionLine, inner: DescriptionLine[], printed: Set<string>): Part[] {
  const { text, line } = own;
  const name = `#${line}:${text.length}`;
  const graph = text.match(GRAPH);
  if (graph) return [graphIn(graph, line, name)];
  const repeat = text.match(REPEAT);
  if (!repeat) {
    const fields = fieldsIn(text, line);
    for (const field of fields) printed.add(field.name);
    return [{ kind: 'fields', line, fields }];
  }
  const length = sizeIn(repeat[1], line);
  const kind = /case/i.test(repeat[2]) ? 'cases' : 'lines';
  const before = kind === 'cases' ? countBefore(length, line, printed) : [];
  const sameLine = repeat[3].trim();
  const parts = sameLine
    ? partsIn({ ...own, text: sameLine }, inner, printed)
    : readLayout(inner, printed).parts;
  if (parts.length === 0)
    throw new ProgramError(
      'Nothing is repeated. Write it after the colon, or indent it below.',
      line,
    );
  return [...before, { kind, line, name, length, block: blockOf(parts) }];
}

/** Throws a `ProgramError`. The blocks' `numbers` are still empty. */
export function readLayout(lines: DescriptionLine[], printed = new Set<string>()): Block {
  const parts: Part[] = [];
  for (let at = 0; at < lines.length;) {
    const own = lines[at];
    const opensBlock = own.text.endsWith(':');
    let end = at + 1;
    while (opensBlock && end < lines.length && lines[end].indent > own.indent) end += 1;
    parts.push(...partsIn(own, lines.slice(at + 1, end), printed));
    at = end;
  }
  return blockOf(parts);
}
