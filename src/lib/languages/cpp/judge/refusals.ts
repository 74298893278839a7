/** Refusals for the compiler's first error, and for what is not supported. */
import { isStackOverflow } from '../../sandbox/stack-overflow';
import { calledName, receiverOf } from '../syntax/expressions';
import type { Token } from '../syntax/tokens';
import { nodesIn } from '../syntax/tree';
import { CALL_FILE, PROGRAM_FILE } from '../toolchain/flags';
import { RENAMED, type ParsedProgram } from './adapt-program';
import { Refusal } from './refusal';
import { WIDENED_LONG } from './wide-tokens';

/** The compiler can run out of stack or of memory. Any other error is thrown on. */
export function refusalOfCrash(error: unknown): Refusal {
  if (!isStackOverflow(error) && !(error instanceof WebAssembly.RuntimeError)) throw error;
  return new Refusal(
    'The compiler ran out of memory. An expression, a template or an array with given values may be too large for it.',
  );
}

const REFUSED_TOKENS = new Map([
  ['catch', 'Exceptions are not supported here, so nothing can be caught.'],
  ['__float128', 'The type __float128 is not supported here.'],
]);

const SIGNS_OF_JAVA = /\b(import java|public (static|class|int|long|boolean|void)) /;

export function refuseUnsupportedTokens(tokens: Token[]): void {
  if (SIGNS_OF_JAVA.test(tokens.map(({ text }) => text).join(' ')))
    throw new Refusal('This looks like Java, and only Python and C++ run here.');
  for (const { text, line } of tokens) {
    const reason = REFUSED_TOKENS.get(text);
    if (reason) throw new Refusal(reason, line);
  }
}

/** How much room a container has kept is each library's own affair. */
export function refuseCapacities({ root, functions }: ParsedProgram): void {
  const call = nodesIn(root).find((node) => receiverOf(node) && calledName(node) === 'capacity');
  if (call && !functions.some(({ name }) => name === 'capacity'))
    throw new Refusal(
      'capacity is not supported here, as g++ would give another number.',
      call.line,
    );
}

/** What a program may take from g++ or its libraries, and the lab has not got. */
const UNSUPPORTED_NAME =
  /\b(__gnu_pbds::\w+|rope|_Find_first|_Find_next|w?regex\w*|j?thread|mutex|format|println|any|fstream|lazy_segtree|convolution\w*|scc_graph|two_sat|mf_graph|mcf_graph|suffix_array|z_algorithm|floor_sum|crt|sample|extract|partial_sort_copy|\w+_distribution|ranlux\w+|knuth_b|__m\d+i?|_mm\w+)\b/;
const IS_UNKNOWN = /undeclared|no (template|member|type) named|unknown type|undefined template/;

const ERROR =
  /^(?:(\S+):(\d+):\d+: )?(?:wasm-ld: )?(?:fatal )?error: (.*)((?:\n(?!.*error: ).*)*)/gm;

const NEAR_MISS = /note: candidate [\w ]+: ((?:deduced conflicting types|no known conversion).*)/;

/** The lines of the program that errors name, themselves or in their notes. */
export const linesWithErrors = (messages: string) =>
  [...messages.matchAll(/^main\.cpp:(\d+):\d+: (?:error|note: in inst)/gm)].map(([, line]) =>
    Number(line),
  );

/** The program's names that an error says the library has too. */
export const clashingNames = (messages: string) =>
  [
    ...messages.matchAll(
      /reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind/g,
    ),
  ].map(([, ambiguous, redefined]) => ambiguous ?? redefined);

function inReadersWords(message: string): string {
  const words = message
    .replaceAll(RENAMED, '')
    .replaceAll('libcpp_', '')
    .replaceAll(WIDENED_LONG, 'long')
    .replace(
      /\b(chalk(::containers)?|__\d+)::| \(aka '[^']*'\)| \[-W[\w+-]+\]|(?<=\(lambda) at [^)]*/g,
      '',
    )
    .replace(/ for parameter '_\w+'/, '')
    .replace('gnu_gcd', '__gcd')
    .replace('same_stream', 'freopen');
  return `${words[0].toUpperCase()}${words.slice(1)}${/[.?]$/.test(words) ? '' : '.'}`;
}

function refusalOfLinker(symbol: string, tokens: Token[]): Refusal {
  const [name] = symbol.replace(/\(.*/, '').match(/\w+$/) ?? [symbol];
  const line = tokens.find(({ text }) => text === name)?.line;
  return new Refusal(`${name} is declared, and is defined neither in the program nor here.`, line);
}

/** The first error that the compiler or the linker printed. */
export function refusalIn(messages: string, tokens: Token[] = []): Refusal {
  const [, file, ownLine, message = 'the compiler gave up', notes = ''] =
    messages.matchAll(ERROR).next().value ?? [];
  const symbol = message.match(/undefined symbol: (.*)/)?.[1];
  if (symbol) return refusalOfLinker(symbol, tokens);
  if (file === CALL_FILE) return new Refusal(inReadersWords(message), 0, true);
  // An error inside a template of the library belongs to the line that used it.
  const line = file === PROGRAM_FILE ? Number(ownLine) : linesWithErrors(notes)[0];
  const header = message.match(/^'(.*)' file not found/)?.[1];
  if (header) return new Refusal(`The header ${header} is not supported here.`, line);
  const name = IS_UNKNOWN.test(message) ? message.match(UNSUPPORTED_NAME)?.[1] : undefined;
  if (name) return new Refusal(`${name} is not supported here.`, line);
  // The first reason against a function that nearly fits is the usual one.
  const reason = /^no matching/.test(message) ? notes.match(NEAR_MISS)?.[1] : undefined;
  const words = [message, ...(reason ? [reason] : [])].map(inReadersWords).join(' ');
  return new Refusal(words, line, line === undefined && notes.includes(CALL_FILE));
}
