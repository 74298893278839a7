/** From the text of a description to what inputs are made from. */
import { InputError, ProgramError } from '../../base/input-error';
import { grouped } from '../../base/numbers';
import {
  isGraph,
  lengthsIn,
  MOST_CHARACTERS,
  MOST_ITEMS,
  POSITION,
  repeatsIn,
  type Block,
  type Description,
  type Limit,
  type Part,
} from './description';
import {
  constant,
  EVERY_NUMBER,
  namesIn,
  operation,
  rangeOf,
  type Expression,
  type Range,
} from './expression';
import { narrowed } from './narrow';
import { readLayout } from './read-layout';
import { isLimitLine, LimitReader } from './read-limits';
import { linesOf } from './statement-text';
import { variablesOf } from './variables';

const LARGEST_NUMBER = 10n ** 30n;
/** Limits that lean on each other are gone through so many times. */
const ROUNDS = 12;
const MOST_NESTED = 4;

function allParts(block: Block, depth = 0): Part[] {
  const repeats = repeatsIn(block);
  if (depth >= MOST_NESTED && repeats.length > 0)
    throw new ProgramError('Repeats can be at most 4 deep.', repeats[0].line);
  return [...block.parts, ...repeats.flatMap((part) => allParts(part.block, depth + 1))];
}

/** No size is negative, and a graph has no more edges than pairs of vertices. */
function limitsOfLayout(part: Part): Limit[] {
  const atMost = (left: Expression, right: Expression): Limit => {
    return { left, relation: '<=', right, line: part.line };
  };
  const sizes = lengthsIn({ parts: [part], numbers: [] });
  const limits = sizes.map(({ length }) => atMost(constant(0n), length));
  if (!isGraph(part) || part.kind === 'tree') return limits;
  const { vertices, length } = part;
  const twice = operation(vertices, '*', operation(vertices, '-', constant(1n)));
  return [...limits, atMost(length, operation(twice, '/', constant(2n)))];
}

/** There are no more cases than a limit on their sum has room for. */
function limitsOfSums(description: Description): Limit[] {
  return description.sums.flatMap(({ term, most, block }) => {
    const least = rangeOf(term, (name) => widestRange(description, name)).low;
    return repeatsIn(description.block)
      .filter((part) => part.block === block && least > 0n)
      .map(({ length, line }) => {
        return { left: length, relation: '<=', right: constant(most / least), line };
      });
  });
}

/** All that a name can ever be. */
export function widestRange({ variables, firstPosition }: Description, name: string): Range {
  if (name === POSITION) return { low: firstPosition, high: MOST_ITEMS };
  return variables.get(name)?.range ?? EVERY_NUMBER;
}

const namesOf = ({ left, right }: Limit) => new Set([...namesIn(left), ...namesIn(right)]);

/** Narrows each name's range, and gives it the limits that depend on the input in hand. */
function applyLimits(description: Description, limits: Limit[]): void {
  const rangeOfName = (name: string) => widestRange(description, name);
  const uses = limits.flatMap((limit) =>
    [...namesOf(limit)].flatMap((name) => {
      const variable = description.variables.get(name);
      return variable ? [{ limit, name, variable }] : [];
    }),
  );
  for (const { limit, variable } of uses)
    if (limit.relation === '!=' || namesOf(limit).size > 1) variable.ties.push(limit);
  const isBounded = ({ low, high }: Range) => low >= -LARGEST_NUMBER && high <= LARGEST_NUMBER;
  for (let round = 0; round < ROUNDS; round += 1)
    for (const { limit, name, variable } of uses) {
      if (limit.relation === '!=') continue;
      // Arithmetic on a name that has no limits yet may seem to rule everything out.
      const range = narrowed(name, variable.range, limit, rangeOfName);
      if (range.low <= range.high) variable.range = range;
      else if (isBounded(variable.range) || round === ROUNDS - 1)
        throw new ProgramError(
          `No value of ${name} fits both this and its other limits.`,
          limit.line,
        );
    }
}

function checkBounded({ variables }: Description): void {
  for (const [name, { range, line }] of variables) {
    const hasLow = range.low >= -LARGEST_NUMBER;
    const hasHigh = range.high <= LARGEST_NUMBER;
    if (hasLow && hasHigh) continue;
    const example = `1 <= ${name} <= 100`;
    if (!hasLow && !hasHigh)
      throw new ProgramError(`${name} has no limits. Add a line such as ${example}.`, line);
    throw new ProgramError(
      hasLow
        ? `${name} has no upper limit within 10^30. Give it one, as in ${example}.`
        : `${name} has no lower limit within -10^30. Give it one, as in ${example}.`,
      line,
    );
  }
}

/** Throws an `InputError`. Whether its inputs are too large is not yet checked. */
export function parseDescription(text: string): Description {
  if (text.length > MOST_CHARACTERS)
    throw new InputError(
      `The description is over the limit of ${grouped(MOST_CHARACTERS)} characters.`,
    );
  const lines = linesOf(text);
  const block = readLayout(lines.filter((line) => !isLimitLine(line)));
  if (block.parts.length === 0)
    throw new ProgramError(
      'The description has no layout. Start with what the first line of an input holds, such as n W.',
      1,
    );
  const parts = allParts(block);
  const description: Description = {
    block,
    variables: variablesOf(block),
    sums: [],
    firstPosition: 1n,
    areEdgesOrdered: false,
  };
  const vertexCounts = parts.filter(isGraph).flatMap(({ vertices }) => namesIn(vertices));
  const fields = parts.flatMap((part) => (part.kind === 'fields' ? part.fields : []));
  const sequences = fields.filter((field) => field.kind !== 'number');
  const limitLines = lines.filter(isLimitLine);
  const hasExponents = limitLines.some((line) => /\^|\*\*|[⁰¹²³⁴-⁹]|\de\d|<sup>/i.test(line.text));
  const reader = new LimitReader(description, vertexCounts, sequences, hasExponents);
  for (const line of limitLines) reader.read(line);
  applyLimits(description, [...reader.limits, ...parts.flatMap(limitsOfLayout)]);
  checkBounded(description);
  applyLimits(description, limitsOfSums(description));
  return description;
}
