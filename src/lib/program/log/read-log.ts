/** Validates what a run sent back, and says why if it is no log. */
import * as v from 'valibot';
import { InputError, ProgramError } from '../../base/input-error';
import { sum } from '../../base/numbers';
import { LANGUAGE_NAMES, type LanguageId } from '../../trace/program-run';
import { LIMITS } from '../request';
import { LOG_VERSION, LogSchema, LossSchema, type Log, type Loss } from './contract';
import { SITE_FIELDS, SITE_LIST_FIELDS, SITE_PAIR_FIELDS, type Site } from './site';

export const UNREADABLE = 'The program changed the tracer’s own records, so they cannot be shown.';

const VersionSchema = v.object({ version: v.literal(LOG_VERSION) });

export const lossOf = (data: unknown) => (v.is(LossSchema, data) ? data.lost : undefined);

/** `cause` is for a run that was wanted only for its output. */
export function lossInWords(loss: Loss, language: LanguageId): { cause: string; message: string } {
  const name = LANGUAGE_NAMES[language];
  const tooSlow = `The program could not be compiled within the limit of ${LIMITS.compilingSeconds} seconds.`;
  return {
    stack: {
      cause: 'The program recursed deeper than a browser’s stack allows.',
      message:
        'The program recursed deeper than a browser’s stack allows, and no trace could be kept. Try a smaller input, or use a loop.',
    },
    time: {
      cause: `The program was ended after the limit of ${LIMITS.seconds} seconds, in one long operation.`,
      message: `The program was ended after the limit of ${LIMITS.seconds} seconds, in one long operation, and no trace could be kept. Try a smaller input.`,
    },
    compiling: { cause: tooSlow, message: tooSlow },
    crash: {
      cause: `The program brought ${name} down.`,
      message: `The program brought ${name} down, and no trace could be kept.`,
    },
  }[loss];
}

const sitesNamedBy = (site: Site) => [
  ...SITE_FIELDS.map((field) => site[field]),
  ...SITE_LIST_FIELDS.flatMap((field) => site[field]),
  ...SITE_PAIR_FIELDS.flatMap((field) => site[field].map(([other]) => other)),
];

/** A callback for each of millions of records would cost ten times as much as this loop. */
function hasOnlyKnownSites({ head, sites }: Log): boolean {
  const count = head.sites.length;
  for (let record = 0; record < sites.length; record += 1)
    if (Math.abs(sites[record]) >= count) return false;
  return true;
}

/** Whether the columns fit each other, and all that points at a site or a row finds one. */
function isConsistent(log: Log): boolean {
  const { head, sites, initialKeys } = log;
  const recordColumns = [log.containerIds, log.keys, log.kinds, log.values];
  const initialColumns = [log.initialKinds, log.initialValues];
  const { ids, styles, lengths, initialCounts } = head.containers;
  const isSite = (site: number) => site < head.sites.length;
  return (
    recordColumns.every(({ length }) => length === sites.length) &&
    initialColumns.every(({ length }) => length === initialKeys.length) &&
    hasOnlyKnownSites(log) &&
    head.sites.every((site) => sitesNamedBy(site).every(isSite)) &&
    [styles, lengths, initialCounts].every(({ length }) => length === ids.length) &&
    sum(initialCounts) === initialKeys.length
  );
}

/** Throws an `InputError` if nothing ran, or if the data is not a log. */
export function readLog(data: unknown, language: LanguageId): Log {
  const loss = lossOf(data);
  if (loss) throw new InputError(lossInWords(loss, language).message);
  if (!v.is(VersionSchema, data))
    throw new InputError(
      `This page and the “${language}” folder beside it are from different releases of Chalktrace. Reload the page. If that does not help, both must be published again.`,
    );
  const { success, output: log } = v.safeParse(LogSchema, data, { abortEarly: true });
  if (!success || !isConsistent(log)) throw new InputError(UNREADABLE);
  const { compileError } = log.head;
  if (compileError?.isInCall)
    throw new InputError(`The Call cannot be run. ${compileError.message}`);
  if (compileError) throw new ProgramError(compileError.message, compileError.line);
  return log;
}

/** The number of a record's site, whichever end its index counted from. */
export const siteNumberAt = ({ sites }: Log, record: number) => Math.abs(sites[record]);

export const siteAt = (log: Log, record: number) => log.head.sites[siteNumberAt(log, record)];

/** The record of the read or write that ended the run by missing its cell, if one did. */
export function fatalMissingRecord(log: Log): number | undefined {
  if (!log.head.fault?.isMissingCell) return undefined;
  const record = log.sites.findLastIndex((_, at) => siteAt(log, at).role === 'missing');
  return record < 0 ? undefined : record;
}
