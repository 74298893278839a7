import { InputError } from '$lib/base/input-error';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { check } from './check';
import { exportBuild } from './export';
import { serve } from './serve';
import { solve, trace } from './solve';
import { HELP, UsageError } from './usage';

const EXIT_REFUSED = 1;
const EXIT_USAGE = 2;

const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  port: { type: 'string' },
  host: { type: 'string' },
  json: { type: 'boolean' },
  seed: { type: 'string' },
  program: { type: 'string' },
  inputs: { type: 'string' },
  checker: { type: 'string' },
  format: { type: 'string' },
  'time-limit': { type: 'string' },
  site: { type: 'string' },
  out: { type: 'string' },
  'run-programs': { type: 'boolean' },
  set: { type: 'string', multiple: true },
} as const;

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}

/**
 * Separates our arguments from the command that `check` runs, which has flags of its own. That
 * command starts after `--`, or else at the first word after the lesson, since PowerShell swallows
 * a `--`.
 */
function splitCheck(args: string[]): { ownArgs: string[]; solution: string[] } {
  const { tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const [command, , program] = tokens.filter((token) => token.kind === 'positional');
  if (command?.value !== 'check') return { ownArgs: args, solution: [] };
  const dashes = tokens.find(({ kind }) => kind === 'option-terminator');
  const programAt = program?.index ?? args.length;
  if (dashes && command.index < dashes.index && dashes.index < programAt)
    return { ownArgs: args.slice(0, dashes.index), solution: args.slice(dashes.index + 1) };
  return { ownArgs: args.slice(0, programAt), solution: args.slice(programAt) };
}

async function run(args: string[], build: string): Promise<void> {
  const { ownArgs, solution } = splitCheck(args);
  const { values, positionals } = parse(ownArgs);
  if (values.help || positionals[0] === 'help') return console.log(HELP);
  if (values.version) return console.log(version);
  const [command = 'serve', ...words] = positionals;

  function checkArguments(flags: string[], needed: string[], optional = 0) {
    const unknownFlag = Object.keys(values).find((flag) => !flags.includes(flag));
    if (unknownFlag) throw new UsageError(`${command} has no --${unknownFlag}.`);
    if (words.length < needed.length) throw new UsageError(`${command} needs ${needed[0]}.`);
    const extra = words[needed.length + optional];
    if (extra !== undefined) throw new UsageError(`${command} has no use for “${extra}”.`);
  }
  switch (command) {
    case 'serve':
      checkArguments(['port', 'host'], [], 1);
      return serve(build, values, words[0]);
    case 'build':
      checkArguments(['out'], ['a Markdown file, or a folder of them']);
      return (await import('./editorials/build')).buildSite(words[0], values.out, build);
    case 'export':
      checkArguments([], ['a folder']);
      return exportBuild(build, words[0]);
    case 'solve':
      checkArguments(['json'], ['a lesson'], 1);
      return solve(words[0], words[1], !!values.json);
    case 'trace':
      checkArguments(['seed', 'set', 'program'], ['a scene'], 1);
      return trace(words[0], words[1], values, build);
    case 'check':
      if (solution.length === 0)
        throw new UsageError('check needs a lesson, then a command, as in: check memory ./a.out.');
      checkArguments(['format', 'json', 'seed', 'site', 'time-limit'], ['a lesson']);
      return check(words[0], solution, values, build);
    case 'compare':
      checkArguments(['inputs', 'checker', 'json', 'seed', 'site'], ['two programs', 'RIGHT']);
      return (await import('./compare')).compare(words[0], words[1], values, build);
    case 'lecture':
      checkArguments(['out', 'run-programs'], ['a Markdown file']);
      // This command needs whole scenes, so it is loaded here, where no other command waits for it.
      return (await import('./lecture')).lecture(words[0], values, build);
    default:
      throw new UsageError(`There is no command “${command}”.`);
  }
}

/** Runs the command. `build` is the folder of the built course. */
export async function main(args: string[], build: string): Promise<void> {
  // A reader such as `head` may close the pipe once it has what it wants.
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code !== 'EPIPE') console.error(`chalktrace: ${message}`);
    process.exit(code === 'EPIPE' ? 0 : 1);
  });
  try {
    await run(args, build);
  } catch (error) {
    const isSystemError = error instanceof Error && 'syscall' in error;
    if (!(error instanceof InputError || error instanceof UsageError || isSystemError)) throw error;
    const isUsageError = error instanceof UsageError;
    console.error(`chalktrace: ${error.message}${isUsageError ? ' Try chalktrace --help.' : ''}`);
    process.exitCode = isUsageError ? EXIT_USAGE : EXIT_REFUSED;
  }
}
