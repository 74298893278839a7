/** The tracer of a comparison: its link keys, its examples, and running it. */
import { InputError } from '../base/input-error';
import { memoize } from '../base/memoize';
import { withProgress } from '../check/progress';
import { verdictOf } from '../check/verdict';
import { LANGUAGES } from '../languages';
import {
  keepingLogs,
  languageRule,
  runToEnd,
  runWithPauses,
  traceRun,
  VIEWS,
  type View,
} from '../program';
import type { FinishedRun, LanguageId } from '../trace/program-run';
import { DEFAULT_SEED, type ReportDoubt, type Settings, type Tracer } from '../trace/tracer';
import { compare, type Findings } from './compare';
import { PARTS, readContest, type Contest, type Texts } from './contest';
import { readMistakes, type NamedMistake } from './mistakes';
import { nameMistakes } from './name-mistakes';
import { replayFindings, type Comparison } from './shown';
import { eventsOf, frameAt, timelineOf, type CompareFrame, type CompareTrace } from './steps';

/** A comparison that the build has run, imported as `upwards.py?compared=knapsack.py`. */
export interface RecordedComparison {
  texts: Texts;
  findings(): Findings;
}

export interface CompareExample extends RecordedComparison {
  title: string;
}

/** With none of the texts, the example's are compared. The stage's input is tried before any other. */
export type CompareOptions = Texts & {
  example: string;
  /** The author's usual wrong solutions, as JSON. */
  mistakes: string;
  language: LanguageId;
  'right-language': LanguageId;
  /** Which failing input is on stage. */
  size: 'smallest' | 'larger';
  view: View | 'auto';
};

interface Subject {
  contest: Contest;
  mistakes: NamedMistake[];
  inputsText: string;
  firstInput: string;
  /** It is the same for two subjects only if they are. */
  key: string;
  example?: CompareExample;
}

type Shown = Comparison & Pick<CompareTrace, 'mistakeNames'>;
type Result = Shown & Pick<Subject, 'key' | 'inputsText'>;

const DAMAGED_MISTAKES =
  'The link’s list of usual mistakes is damaged, so none of them can be named.';

/** A failing input up to this long goes into the next run's link. A longer one is taken from the last run. */
export const LONGEST_INPUT_KEPT = 2000;

export const hasOwnTexts = (options: Settings['options']) => PARTS.some((part) => options[part]);

const replayExample = memoize(({ texts, findings }: CompareExample): Shown =>
  runToEnd(replayFindings(findings(), readContest(texts, {}, DEFAULT_SEED))),
);

function knownResult({ key, example, firstInput }: Subject, lastRun?: FinishedRun) {
  const last = lastRun?.result as Result | undefined;
  if (last?.key === key) return () => last;
  return example && !firstInput ? () => replayExample(example) : undefined;
}

function longInputIn({ inputsText }: Subject, lastRun?: FinishedRun): string | undefined {
  const last = lastRun?.result as Result | undefined;
  const input = last?.inputsText === inputsText ? last.report.failure?.input : undefined;
  return input && input.length > LONGEST_INPUT_KEPT ? input : undefined;
}

export function compareTracer(
  examples: Record<string, CompareExample>,
): Tracer<Subject, CompareTrace, CompareFrame, CompareOptions> {
  const names = Object.keys(examples);
  const text = { initial: '', isSubject: true };

  function read(input: string, { options, seed }: Settings, ondoubt?: ReportDoubt): Subject[] {
    const example = hasOwnTexts(options) ? undefined : examples[options.example];
    const { mine, right, inputs, checker } = example?.texts ?? options;
    const texts = { mine, right, inputs, checker };
    const languages = {
      mine: options.language as LanguageId,
      right: options['right-language'] as LanguageId,
    };
    const firstInput = input.trim() ? input : '';
    const mistakes = example ? [] : readMistakes(options.mistakes);
    if (!mistakes) ondoubt?.(DAMAGED_MISTAKES, []);
    const key = JSON.stringify([texts, languages, seed, firstInput, mistakes]);
    return [
      {
        contest: readContest(texts, languages, seed),
        mistakes: mistakes ?? [],
        inputsText: inputs,
        firstInput,
        key,
        example,
      },
    ];
  }

  return {
    options: {
      example: { initial: names[0], values: names, isSubject: true },
      mine: text,
      right: text,
      inputs: text,
      checker: text,
      mistakes: text,
      language: languageRule(LANGUAGES),
      'right-language': languageRule(LANGUAGES),
      size: { initial: 'smallest', values: ['smallest', 'larger'] },
      view: { initial: 'auto', values: ['auto', ...VIEWS] },
    },
    reader: { read, describe: ({ example }) => example?.title ?? 'Your two programs' },
    prepare(subject, { lastRun }) {
      if (knownResult(subject, lastRun)) return undefined;
      const { contest, mistakes, inputsText, firstInput, key } = subject;
      const lastFailing = longInputIn(subject, lastRun);
      const earlier = [firstInput || lastFailing || []].flat();
      return async (runProgram, monitor) => {
        const kept = keepingLogs(runProgram);
        const { run, onprogress } = withProgress(kept.run, monitor, 'Starting the comparison.');
        const findings = await compare(contest, run, { earlier, onprogress });
        if (mistakes.length > 0) onprogress('Looking for it among the usual mistakes.');
        const mistakeNames = await nameMistakes(contest, findings.report.failure, mistakes, run);
        const comparison = await runWithPauses(replayFindings(findings, contest), monitor.signal);
        const isRepeatable = !!firstInput || !lastFailing;
        return {
          request: contest.mine,
          result: { ...comparison, mistakeNames, key, inputsText } satisfies Result,
          loggedRuns: isRepeatable ? kept.loggedRuns() : undefined,
        };
      };
    },
    record(subject, { lastRun, options }) {
      const comparison = knownResult(subject, lastRun)?.();
      if (!comparison) throw new InputError('These programs have not been compared.');
      const { report, smallest, larger, areTablesAlike, mistakeNames } = comparison;
      const isLarger = options.size === 'larger' && !!larger;
      const exhibit = isLarger ? larger : smallest;
      const { input, got = '', expected } = exhibit ?? report.failure ?? {};
      const own = exhibit && !exhibit.pairing && traceRun(exhibit.mine, '', options.view);
      const { language, source } = subject.contest.mine;
      return {
        report,
        program: { language, source },
        shown: input === undefined ? undefined : { input, got, expected },
        hasLarger: !!larger,
        isLarger,
        areTablesAlike,
        mistakeNames,
        pairing: exhibit?.pairing,
        own: own && (own.grid || own.callTrace) ? own : undefined,
      };
    },
    timeline: timelineOf,
    frameAt,
    events: eventsOf,
    result: ({ report }) => verdictOf(report),
  };
}
