/** Reads the lines of a description that give limits, as a statement writes them. */
import { ProgramError, quote } from '../../base/input-error';
import { listed } from '../../base/numbers';
import { chainsIn, type Chain } from './chains';
import {
  POSITION,
  type Description,
  type Limit,
  type Sequence,
  type Variable,
} from './description';
import {
  constant,
  EVERY_NUMBER,
  named,
  namesIn,
  operation,
  rangeOf,
  type Expression,
} from './expression';
import { inPlainSigns, type DescriptionLine } from './statement-text';
import { ExpressionReader, placesOf, tokensOf } from './tokens';
import { isWithin } from './variables';

/** Sentences that say only what the layout says. */
const NO_NEWS =
  /^(constraints?|limits?|input( format)?):?$|^[^<>=]* (is an integer|are( all)? integers)$|^(the )?(given )?(graph|edges) (is|forms?) a tree$/i;
const BETWEEN =
  /^(.+?) (?:is|are) (?:an integer |integers )?between (.+) and (.+?)(,? \(?inclusive\)?)?$/i;
const DISTINCT = /^(?:all )?(\S+) are (?:all |pairwise )?(?:distinct|different)$/i;
const PARITY = /^(\S+) (?:is|are) (?:an )?(even|odd)(?: numbers?| integers?)?$/i;
const SUM =
  /^(?:it is guaranteed that )?(?:the )?sum of (.+?)(?: (?:over|in|across|for) all (?:the )?(?:test ?)?cases(?: in the input)?)? ?(?:<=|(?:does not|doesn't|will not) exceed|is at most) ?(.+)$/i;
/** A power of ten whose exponent has come down on to the line. */
const FLATTENED_POWER = /(?<![\w.^])10([4-9]|1[2458])(?![\d.^])/g;
/** As in `nums.length`, `len(s)` and `|s|`. */
const LENGTH_OF = /(\w+)\.(?:length|size\(\))|len\((\w+)\)|\|([A-Za-z]\w*)\|/g;
const POSITION_NAMES = ['i', 'j'];
/** The name of either end of an edge. */
const EDGE_END = '#end';
const USE_GENERATOR = 'A Python generator can make such inputs.';

const sentenceOf = ({ text }: DescriptionLine) =>
  inPlainSigns(text)
    .replace(/\s*[.,;]$/, '')
    .trim();

export function isLimitLine(line: DescriptionLine): boolean {
  const sentence = sentenceOf(line);
  if (/\bstring\s*\(/i.test(sentence)) return false;
  return [/[<>=]/, NO_NEWS, BETWEEN, DISTINCT, PARITY, SUM].some((form) => form.test(sentence));
}

export class LimitReader {
  readonly limits: Limit[] = [];
  /** The names that the limits give to the ends of an edge, which the layout does not name. */
  readonly #edgeEnds = new Set<string>();
  /** The names that a chain of whole numbers has limited. */
  readonly #whole = new Set<string>();
  #line = 0;

  constructor(
    private readonly description: Description,
    /** The names that count the vertices of its graphs. */
    private readonly vertexCounts: string[],
    /** Its strings and lists. */
    private readonly sequences: Sequence[],
    /** False if no limit has an exponent, as when a page's were lost in copying. */
    private readonly hasExponents: boolean,
  ) {}

  #refuse(message: string): never {
    throw new ProgramError(message, this.#line);
  }

  /** `a_i`, `a[i]` and `ai` all stand for `a`. So does `A`, if nothing has that very name. */
  #known(token: string): string | undefined {
    const names = [...this.description.variables.keys()];
    const forms = [token, token.replace(/_[^_]*$|\[.*/, ''), token.replace(/(?<=.)(ij|i|j)$/, '')];
    const isAlike = (name: string) =>
      forms.some((form) => form.toLowerCase() === name.toLowerCase());
    return forms.find((form) => names.includes(form)) ?? names.find(isAlike);
  }

  readonly #resolve = (token: string): string => {
    if (this.#edgeEnds.has(token)) return EDGE_END;
    const name = this.#known(token) ?? (POSITION_NAMES.includes(token) ? POSITION : undefined);
    if (name) return name;
    const names = listed([...this.description.variables.keys()]);
    return this.#refuse(
      `${quote(token)} has a limit, but no line of the layout gives it. The layout has ${names}.`,
    );
  };

  #expression(tokens: string[], places = 0): Expression {
    return new ExpressionReader(tokens, this.#line, this.#resolve, places).whole();
  }

  #variablesIn(...expressions: Expression[]): Variable[] {
    return expressions
      .flatMap(namesIn)
      .flatMap((name) => this.description.variables.get(name) ?? []);
  }

  /** Limits such as 109 are all but unknown, and many pages give that for 10^9 when they are copied. */
  #withPowers(sentence: string): string {
    if (this.hasExponents) return sentence;
    return sentence.replace(FLATTENED_POWER, (digits, exponent) => {
      this.description.doubt ??= `On line ${this.#line}, ${digits} is read as 10^${exponent}. If you mean the number itself, write ${Number(digits) - 1} + 1.`;
      return `10^${exponent}`;
    });
  }

  /** The length of a list, or of the only string, is its size in the layout. */
  #withSizes(sentence: string): string {
    const strings = this.sequences.filter(({ kind }) => kind === 'string');
    return sentence.replace(LENGTH_OF, (whole, dotted, called, barred) => {
      const known = this.#known(dotted ?? called ?? barred);
      if (barred && (known || this.#known(whole))) return whole;
      const [sequence, other] = known
        ? this.sequences.filter(({ name }) => name === known)
        : strings;
      return sequence?.length.kind === 'name' && !other ? sequence.length.name : whole;
    });
  }

  /** Throws a `ProgramError`. */
  read(line: DescriptionLine): void {
    this.#line = line.line;
    const sentence = this.#withSizes(this.#withPowers(sentenceOf(line)))
      .replace(
        BETWEEN,
        (_, names, low, high) => `${low} <= ${names.replace(' and ', ', ')} <= ${high}`,
      )
      .replace(DISTINCT, '$1 != $1');
    if (NO_NEWS.test(sentence)) return;
    const [, token, parity] = sentence.match(PARITY) ?? [];
    if (token) return this.#readParity(token, parity.toLowerCase());
    const sum = sentence.match(SUM);
    if (sum) this.#readSum(sum[1], sum[2]);
    else for (const chain of chainsIn(sentence)) this.#readChain(chain);
  }

  #readParity(token: string, parity: string): void {
    const variable = this.description.variables.get(this.#resolve(token));
    if (!variable) this.#refuse(`Only a number of the input can be said to be ${parity}.`);
    variable.parity = parity === 'odd' ? 1n : 0n;
  }

  #readSum(termText: string, mostText: string): void {
    const term = this.#expression(tokensOf(termText));
    const most = this.#expression(tokensOf(mostText));
    const variables = this.#variablesIn(term);
    const block = variables[0]?.blocks.at(1);
    const isOwn = ({ isList, blocks }: Variable) => !isList && blocks.at(-1) === block;
    if (!block || !variables.every(isOwn) || namesIn(most).length > 0)
      this.#refuse(
        `Only a number that each case or line gives once can have a limit on its sum, and that limit must be a number. ${USE_GENERATOR}`,
      );
    const { sums } = this.description;
    const room = `#room${sums.length}`;
    sums.push({ term, most: rangeOf(most, () => EVERY_NUMBER).high, block, room });
    this.#add(term, '<=', most);
    this.#add(term, '<=', named(room));
  }

  /** As in `1 <= u, v <= n` after `tree(n)`. */
  #noteEdgeEnds({ groups }: Chain): void {
    const texts = groups.map((group) => group.map((term) => term.join('')));
    const last = this.#known(texts[texts.length - 1][0]) ?? '';
    if (texts[0][0] !== '1' || !this.vertexCounts.includes(last)) return;
    for (const text of texts.slice(1, -1).flat())
      if (/^[A-Za-z]/.test(text) && !this.#known(text) && !POSITION_NAMES.includes(text))
        this.#edgeEnds.add(text);
  }

  /** A chain with a decimal in it makes its names decimals, which can have no other limits. */
  #placesOf({ groups }: Chain): number {
    const tokens = groups.flat(2);
    const places = Math.max(...tokens.map(placesOf));
    for (const name of tokens.flatMap((token) => this.#known(token) ?? [])) {
      const variable = this.description.variables.get(name) as Variable;
      const isPlain = groups.flat().every((term) => /^-?[^-+*/^]+$/.test(term.join('')));
      const isValue = variable.role === 'number' || variable.role === 'item';
      const isMixed = places === 0 ? variable.places > 0 : this.#whole.has(name);
      if (isMixed || (places > 0 && !(isPlain && isValue)))
        this.#refuse(`If ${name} is a decimal, give all its limits as in 0.01 <= ${name} <= 0.99.`);
      if (places === 0) this.#whole.add(name);
      variable.places = places;
    }
    return places;
  }

  #readChain(chain: Chain): void {
    if (chain.relations.length === 0)
      this.#refuse(
        `${quote(chain.groups.flat(2).join(' '))} is not a limit. Write one as in 1 <= n <= 100.`,
      );
    this.#noteEdgeEnds(chain);
    const places = this.#placesOf(chain);
    let [before] = chain.groups;
    for (const [at, relation] of chain.relations.entries()) {
      const after = chain.groups[at + 1];
      if (after[0][0] === '...') continue;
      for (const left of before)
        for (const right of after) this.#readComparison(left, relation, right, places);
      before = after;
    }
  }

  #readComparison(left: string[], relation: string, right: string[], places: number): void {
    if (relation.startsWith('>'))
      return this.#readComparison(right, relation.replace('>', '<'), left, places);
    if (relation.startsWith('=')) {
      if (`${left}` === `${right}`) return;
      this.#readComparison(left, '<=', right, places);
      return this.#readComparison(right, '<=', left, places);
    }
    const absolute = left.length === 1 && !this.#known(left[0]) && left[0].match(/^\|(.+)\|$/);
    if (absolute && this.#known(absolute[1])) {
      this.#readComparison([absolute[1]], relation, right, places);
      return this.#readComparison(['-', '(', ...right, ')'], relation, [absolute[1]], places);
    }
    // The lower limit of an absolute value says nothing, if it is 0.
    if (left.join('') === '0' && /^\|/.test(right[0]) && !this.#known(right[0])) return;
    const [lower, upper] = [left, right].map((tokens) => this.#expression(tokens, places));
    const [lowerName, upperName] = [lower, upper].map((side) => side.kind === 'name' && side.name);
    if (lowerName && lowerName === upperName)
      return this.#readOrder(lowerName, left[0], relation, right[0]);
    if (lowerName === EDGE_END || upperName === EDGE_END) return;
    const isOfValue = this.#variablesIn(lower, upper).some(({ role }) => role === 'item');
    if ((lowerName === POSITION || upperName === POSITION) && !isOfValue) {
      if (lower.kind === 'constant' && relation === '<=')
        this.description.firstPosition = lower.value;
      return;
    }
    if (relation === '<') this.#add(operation(lower, '+', constant(1n)), '<=', upper);
    else this.#add(lower, relation as Limit['relation'], upper);
  }

  /** Two values of one list, as in `a_1 < a_2` or `a_i != a_j`, or the two ends of an edge. */
  #readOrder(name: string, left: string, relation: string, right: string): void {
    if (name === EDGE_END) this.description.areEdgesOrdered ||= relation !== '!=';
    const variable = this.description.variables.get(name);
    if (!variable) return;
    const isRising = /[_[]\{?(\d|\w-1)/.test(left) || /\+1/.test(right);
    const isFalling = /[_[]\{?(1|\w-1)[\]}]?$/.test(right) || /\+1/.test(left);
    if (!variable.isList || (relation !== '!=' && (!isRising || isFalling)))
      this.#refuse(
        `Only the values of a list, such as a[n], can be said to rise or to differ. ${USE_GENERATOR}`,
      );
    variable.isSorted ||= relation !== '!=';
    variable.isDistinct ||= relation !== '<=';
  }

  /** All the names of a limit must be known at the time when the last of them is chosen. */
  #add(left: Expression, relation: Limit['relation'], right: Expression): void {
    const variables = this.#variablesIn(left, right);
    const isSeenFrom = (inner: Variable) => (outer: Variable) =>
      outer.isList
        ? outer.blocks.at(-1) === inner.blocks.at(-1)
        : isWithin(inner.blocks, outer.blocks);
    if (variables.length > 0 && !variables.some((inner) => variables.every(isSeenFrom(inner))))
      this.#refuse(`This limit ties values of different lines together. ${USE_GENERATOR}`);
    this.limits.push({ left, relation, right, line: this.#line });
  }
}
