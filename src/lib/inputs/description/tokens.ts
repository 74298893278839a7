/** Reads the expressions of one line. */
import { ProgramError, quote } from '../../base/input-error';
import { constant, named, operation, type Expression } from './expression';

const SUBSCRIPT = String.raw`_\{[^}]*\}|(?:\[[^\]]*\])+`;
const TOKEN = new RegExp(
  String.raw`\d+(?:\.\d+)?(?:[eE]\+?\d+)?|\|[A-Za-z][^|]*\||[A-Za-z](?:\w(?!\{))*(?:${SUBSCRIPT})?|[<>!=]=|\.\.\.|\S`,
  'g',
);
const LONGEST_NUMBER = 30;

export const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [];
const isNameToken = (token = '') => /^\|?[A-Za-z]/.test(token);

/** A number's digits, and the power of ten that they are multiplied by. */
function partsOf(token: string) {
  const [, whole, fraction = '', exponent = '0'] =
    token.match(/^(\d+)(?:\.(\d+))?(?:e\+?(\d+))?$/i) ?? [];
  return whole
    ? { digits: whole + fraction, shift: Number(exponent) - fraction.length }
    : undefined;
}

/** How many decimal places a token has. */
export const placesOf = (token: string) => Math.max(0, -(partsOf(token)?.shift ?? 0));

export class ExpressionReader {
  #at = 0;

  /** `resolve` gives the name that a token stands for. Each number is multiplied by 10 to the `places`. */
  constructor(
    private readonly tokens: string[],
    private readonly line: number,
    private readonly resolve: (token: string) => string = (token) => token,
    private readonly places = 0,
  ) {}

  /** All the tokens as one expression. Throws a `ProgramError`. */
  whole(): Expression {
    const expression = this.#sum();
    if (this.#at < this.tokens.length) throw this.#unexpected();
    return expression;
  }

  #unexpected(): ProgramError {
    const token = this.tokens.at(this.#at);
    const message = token
      ? `${quote(token)} cannot stand here. A size or a limit is arithmetic, such as 2*10^5 or n-1.`
      : 'A number or a name is missing.';
    return new ProgramError(message, this.line);
  }

  #take<Token extends string>(...wanted: Token[]): Token | undefined {
    const token = wanted.find((one) => one === this.tokens[this.#at]);
    if (token) this.#at += 1;
    return token;
  }

  #expect(token: string): void {
    if (!this.#take(token)) throw this.#unexpected();
  }

  #sum(): Expression {
    let total = this.#product();
    for (let sign = this.#take('+', '-'); sign; sign = this.#take('+', '-'))
      total = operation(total, sign, this.#product());
    return total;
  }

  #product(): Expression {
    let product = this.#power();
    for (;;) {
      const next = this.tokens[this.#at];
      // As in `2n` and `n(n-1)`.
      const isImplied = next === '(' || (isNameToken(next) && product.kind === 'constant');
      const sign = isImplied ? '*' : this.#take('*', '/');
      if (!sign) return product;
      product = operation(product, sign, this.#power());
    }
  }

  #power(): Expression {
    if (this.#take('-')) return operation(constant(0n), '-', this.#power());
    const base = this.#atom();
    return this.#take('^') ? operation(base, '^', this.#power()) : base;
  }

  #atom(): Expression {
    if (this.#take('(')) {
      const inner = this.#sum();
      this.#expect(')');
      return inner;
    }
    const choice = this.tokens[this.#at + 1] === '(' && this.#take('min', 'max');
    if (choice) {
      this.#expect('(');
      let chosen = this.#sum();
      while (this.#take(',')) chosen = operation(chosen, choice, this.#sum());
      this.#expect(')');
      return chosen;
    }
    const token = this.tokens[this.#at] ?? '';
    const number = partsOf(token);
    if (!number && !isNameToken(token)) throw this.#unexpected();
    this.#at += 1;
    if (!number) return named(this.resolve(token));
    const shift = number.shift + this.places;
    if (shift < 0) throw new ProgramError(`${quote(token)} must be a whole number.`, this.line);
    if (number.digits.length + shift > LONGEST_NUMBER)
      throw new ProgramError(`${quote(token)} has more than 30 digits.`, this.line);
    return constant(BigInt(number.digits) * 10n ** BigInt(shift));
  }
}

/** Cuts tokens at each separator that is outside all brackets. Also gives those separators. */
export function splitAt(tokens: string[], isSeparator: (token: string) => boolean) {
  const pieces: string[][] = [[]];
  const separators: string[] = [];
  let depth = 0;
  for (const token of tokens) {
    depth += Number(token === '(') - Number(token === ')');
    if (depth === 0 && isSeparator(token)) {
      separators.push(token);
      pieces.push([]);
    } else pieces[pieces.length - 1].push(token);
  }
  return { pieces, separators };
}
