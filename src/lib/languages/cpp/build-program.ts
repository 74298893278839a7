/** From the reader's text to a program that can be run: expanded, adapted, traced and compiled. */
import type { Parser } from 'web-tree-sitter';
import type { RunRequest } from '../../trace/program-run';
import { instrument } from './instrument/instrument';
import { EMPTY_PLAN, type Plan } from './instrument/probes';
import { adaptProgram, renameApart, type ParsedProgram } from './judge/adapt-program';
import { orderAsOnJudge } from './judge/evaluation-order';
import { leetCodePreamble, mainFor, setMainAside, type ReaderCall } from './judge/reader-call';
import { Refusal } from './judge/refusal';
import {
  clashingNames,
  linesWithErrors,
  refusalIn,
  refuseCapacities,
  refuseUnsupportedTokens,
} from './judge/refusals';
import { widenTokens } from './judge/wide-tokens';
import type { Executable } from './run/execute';
import { blank, commentsIn } from './source/scan';
import { functionsIn } from './syntax/functions';
import { parse } from './syntax/parse';
import { tokensIn, type Token } from './syntax/tokens';
import { plain } from './syntax/tree';
import { resolveVariables } from './syntax/variables';
import type { Compiler } from './toolchain/compiler';

export interface Tools {
  compiler: Compiler;
  parser: Parser;
}

export interface ReadProgram extends ParsedProgram {
  tokens: Token[];
  /** The lines that make their calls from right to left. */
  reversedLines: number[];
}

/** So many times, the lines that fail to compile with their probes are left without. */
const MOST_RETRIES = 2;

/** Throws a `Refusal`. */
export async function readProgram(
  { compiler, parser }: Tools,
  source: string,
): Promise<ReadProgram> {
  // The reader's own line numbers are the ones that count.
  const numbered = source.replace(/^[ \t]*#[ \t]*(line[ \t]+)?\d.*/gm, blank);
  const listing = await compiler.listTokens(numbered);
  if (!listing.hasSucceeded) throw refusalIn(listing.messages);
  const tokens = widenTokens(tokensIn(numbered, listing.messages));
  refuseUnsupportedTokens(tokens);
  const root = parse(parser, tokens);
  const variables = resolveVariables(root);
  const functions = functionsIn(root);
  const program = {
    root,
    variables,
    functions,
    tokens,
    reversedLines: orderAsOnJudge(root, functions),
  };
  refuseCapacities(program);
  adaptProgram(program);
  return program;
}

/** Throws a `Refusal`. */
export async function buildProgram(
  { compiler }: Tools,
  program: ReadProgram,
  request: RunRequest,
  call?: ReaderCall,
): Promise<Executable> {
  const preamble = call ? `${leetCodePreamble(program)}\n#line 1\n` : '';
  if (call) setMainAside(program);
  else if (!program.tokens.some(({ text }) => text === 'main'))
    throw new Refusal('The program has no main function. Add one, or give a Call.');
  const untraced = () => ({
    text: plain(program.root) + (call ? mainFor(call) : ''),
    plan: EMPTY_PLAN,
  });
  const untracedLines = new Set<number>();
  const traced = () =>
    instrument(program, { call, memoNames: request.memo?.split(',') ?? [], untracedLines });
  const isTraced = request.kind !== 'plain';
  let errors = '';

  async function attempt(
    write: () => { text: string; plan: Plan },
  ): Promise<Executable | undefined> {
    let written: ReturnType<typeof write>;
    try {
      written = write();
    } catch (error) {
      // The parser has left a part out, so the compiler is likely to find fault with the program too.
      if (error instanceof SyntaxError) return undefined;
      throw error;
    }
    const { text, plan } = written;
    const { hasSucceeded, messages, output } = await compiler.build(preamble + text);
    errors = messages;
    if (!hasSucceeded) return undefined;
    const { sites, variableScopes, maskNames } = plan;
    const warnings = [
      ...[...untracedLines].map((line) => ({ kind: 'untraced' as const, record: 0, line })),
      ...program.reversedLines.map((line) => ({ kind: 'right-to-left' as const, record: 0, line })),
    ];
    const head = {
      sites,
      variableScopes,
      maskNames,
      warnings,
      comments: commentsIn(request.source),
    };
    return { module: await WebAssembly.compile(output), plan, head };
  }

  /** An error must be about the reader's own text. Returns whether names had to be changed. */
  async function checkAsWritten(): Promise<boolean> {
    let check = await compiler.check(preamble + untraced().text);
    const clashes = clashingNames(check.messages);
    if (clashes.length > 0) {
      renameApart(program, clashes);
      check = await compiler.check(preamble + untraced().text);
    }
    if (!check.hasSucceeded) throw refusalIn(check.messages);
    return clashes.length > 0;
  }

  /** Leaves out the probes of the lines that fail with them, and at last all probes. */
  async function attemptWithFewerProbes(): Promise<Executable | undefined> {
    for (let retry = 0; retry < MOST_RETRIES; retry += 1) {
      const lines = linesWithErrors(errors);
      if (lines.length === 0) break;
      for (const line of lines) untracedLines.add(line);
      const built = await attempt(traced);
      if (built) return built;
    }
    untracedLines.clear();
    untracedLines.add(0);
    return attempt(untraced);
  }

  // Probes could hide an error that the parser has met, as by adding a semicolon.
  if (isTraced && program.root.hasError) await checkAsWritten();
  const asked = isTraced ? traced : untraced;
  let built = await attempt(asked);
  if (!built && (await checkAsWritten())) built = await attempt(asked);
  if (!built && isTraced) built = await attemptWithFewerProbes();
  if (!built) throw refusalIn(errors, program.tokens);
  return built;
}
