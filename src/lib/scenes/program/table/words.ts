import { endingInWords } from '../../../engines/python/ending';
import { pathTo, stackAt, type ProgramFrame, type Read } from '../../../engines/python/frames';
import { turnsOf, type Grid } from '../../../engines/python/grid';
import { isSameCell, NONE, Tag, tagAt } from '../../../engines/python/ledger';
import { LIMITS } from '../../../engines/python/order';
import type { Run } from '../../../engines/python/run';
import { partsOf } from '../../../engines/python/strips';
import type { ProgramTrace } from '../../../engines/python/trace';
import { cellName, isCache, spoken, valueAt } from '../../../engines/python/values';
import { nameAt } from '../../../engines/python/working';
import { MOST_STEPPED } from '../../../engines/python/writes';
import type { Narration } from '../../../stage/scene';
import { counted, grouped, listed } from '../../../trace/numbers';
import type { Gloss } from './gloss';
import { nameOfPlace } from './layout';
import { sourceOf } from './marks';
import { callName, lineAt, workingAt, type Writing } from './working';

const sentences = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(' ');
const valueOf = (run: Run, entry: number) => spoken(valueAt(run, entry));

/** What an example's cell means, as "dp[2][3] is …". */
export function meaningOf({ trace: { run }, place }: ProgramFrame, grid: Grid, gloss?: Gloss) {
  if (!gloss || place === NONE) return undefined;
  const index = turnsOf(grid, place).map((turn, axis) => grid.axes[axis].ticks[turn]);
  return gloss.meaning(index, run.input.trim().split(/\s+/, 1000));
}

function opening({ run, acts, isPushing }: ProgramTrace, grid: Grid): string {
  const { name, roots } = run.tables[grid.table];
  const writes = acts.reduce((count, act) => count + Number(act >= 0), 0);
  const isShared = run.strips.some(
    ({ isShared }, strip) => isShared && run.tableOf[strip] === grid.table,
  );
  const shape = isShared
    ? 'Its rows are all one list, as [[0] * m] * n makes them, so a write to one is a write to all.'
    : grid.passes
      ? 'It keeps only its latest values, so each pass of the outer loop is drawn as a row of its own.'
      : writes < acts.length
        ? 'Calls fill it as they need it.'
        : isPushing
          ? 'Each cell, once it is known, is pushed on to the cells that it leads to.'
          : 'Step on to see what each write reads.';
  const found = isCache(run, roots[0])
    ? `The table is the cache of ${name}, which stores ${counted(writes, 'value')}.`
    : `The table is ${name}, with ${counted(writes, 'write')}.`;
  return sentences(found, shape);
}

function remarkOn(run: Run, { entry, remark }: Read): string | undefined {
  if (remark === 'early')
    return `Note: ${nameAt(run, entry)} is written only later, so this is its starting value.`;
  return (
    remark &&
    `Note: the index was negative, so Python counted from the end, to ${nameAt(run, entry)}.`
  );
}

function reading(
  { trace, place }: ProgramFrame,
  grid: Grid,
  { entry: write, reads, shown }: Writing,
): string {
  const { run } = trace;
  const { ledger } = run;
  if (reads.length > MOST_STEPPED) {
    const odd = reads.find(({ remark }) => remark);
    return sentences(
      `It reads many cells, among them ${listed(reads.slice(-3).map(({ entry }) => nameAt(run, entry)))}.`,
      odd && remarkOn(run, odd),
    );
  }
  const read = reads[shown - 1];
  const name = nameAt(run, read.entry);
  if (tagAt(ledger, read.entry) === Tag.range)
    return `It reads the range ${name}, which is ${counted(ledger.values[read.entry] - ledger.keys[read.entry], 'cell')}.`;
  const site = run.sites[ledger.sites[read.entry]];
  const passOf = (one: number) => Math.floor(one / grid.arrangement.size);
  const where =
    read.place === NONE
      ? ', in another table,'
      : !grid.passes
        ? ''
        : passOf(read.place) === passOf(place)
          ? ', which this pass has already set,'
          : ', as the pass before left it,';
  const verb =
    site.role === 'call'
      ? 'A call returns'
      : run.sites[site.statement]?.role === 'test'
        ? 'It tests'
        : 'It reads';
  const own =
    !grid.passes && isSameCell(ledger, read.entry, write) ? ', its own value so far,' : where;
  return sentences(
    `${verb} ${name}${own.replace(/,$/, '')}: ${valueOf(run, read.entry)}.`,
    remarkOn(run, read),
  );
}

function written(
  { trace }: ProgramFrame,
  grid: Grid,
  { entry, reads }: Writing,
  meaning?: string,
): string {
  const { run } = trace;
  const [name, value] = [nameAt(run, entry), valueOf(run, entry)];
  if (reads.length === 0)
    return sentences(
      `${name} is set to ${value}, without reading the table.`,
      meaning && `It is ${meaning}.`,
    );
  const own = reads.find(({ isOwn }) => isOwn);
  const old = own && valueOf(run, own.entry);
  const change =
    old === undefined
      ? `is ${value}`
      : old === value
        ? `stays ${value}`
        : `goes from ${old} to ${value}`;
  const winners = reads.filter(({ won }) => won !== undefined);
  const names = winners
    .slice(0, 3)
    .map(({ entry, won = NONE, lastPlace }) =>
      lastPlace === undefined || won === NONE ? nameAt(run, entry) : nameOfPlace(trace, grid, won),
    );
  const isKept = winners.length === 1 && winners[0].isOwn;
  const choice = isKept
    ? 'Nothing beats what it held.'
    : winners.length > 0 && `The best choice is the one through ${listed(names)}.`;
  const odd = reads.find(({ remark }) => remark);
  const gist = !choice && !own && meaning && `That is ${meaning.split('. ')[0]}.`;
  return sentences(`So ${name} ${change}.`, choice, gist, odd && remarkOn(run, odd));
}

function fallInWords(run: Run): string | undefined {
  const { fall, strips } = run;
  if (!fall) return undefined;
  const { isDict, length, hasRows } = strips[fall.strip];
  const name = cellName(run, fall.strip, fall.key, fall.site);
  if (isDict) return `It asked for ${name}, which has not been stored.`;
  const [key] = partsOf(run.keys, fall.key);
  const ends =
    length > 0 &&
    (Number(key) >= length || Number(key) < -length) &&
    `The last ${hasRows ? 'row' : 'index'} there is ${grouped(length - 1)}.`;
  return sentences(`It asked for ${name}, which is off the table.`, ends);
}

function ended(trace: ProgramTrace): string {
  const { run, grid } = trace;
  const output = run.output.trim();
  if (run.ending)
    return sentences(
      `The program stopped${run.ending.line ? ` at line ${run.ending.line}` : ''}.`,
      fallInWords(run),
      grid && 'Step back to see how it got there.',
    );
  const isShort = output.length <= 40 && !output.includes('\n');
  const printed = !output
    ? 'The program ends, and has printed nothing.'
    : isShort
      ? `The program prints ${output}.`
      : `The program prints ${counted(output.split('\n').length, 'line')}.`;
  const path = grid ? pathTo(trace, grid) : [];
  return sentences(
    printed,
    grid &&
      path.length > 2 &&
      `The arrows follow the winning choices, from the start to ${nameOfPlace(trace, grid, path[0])}.`,
  );
}

function captionOf(frame: ProgramFrame, gloss?: Gloss): Pick<Narration, 'caption' | 'cue'> {
  const { trace, moment } = frame;
  const { run, grid } = trace;
  if (moment.type === 'program-ended' || !grid)
    return { caption: ended(trace), cue: 'What does the program print?' };
  if (moment.type === 'table-found') return { caption: gloss?.opening ?? opening(trace, grid) };
  const [name, meaning] = [nameAt(run, moment.entry), meaningOf(frame, grid, gloss)];
  if ('call' in moment) {
    const call = callName(run, moment.call);
    const [, caller] = stackAt(frame);
    const asks = caller ? `${callName(run, caller)} needs ${call}.` : `The program calls ${call}.`;
    const value = valueOf(run, moment.entry);
    const outcome = {
      'call-opened': sentences(
        meaning && `That is ${meaning}.`,
        'It is not in the table yet, so it must be worked out.',
      ),
      'memo-hit': `It is in the table already, so ${value} comes back at once.`,
      'base-returned': `That is a base case: it returns ${value}, and stores nothing.`,
    };
    return { caption: sentences(asks, outcome[moment.type]), cue: `Is ${call} known yet?` };
  }
  if (moment.type === 'cell-read')
    return { caption: reading(frame, grid, moment), cue: `What does ${name} read next?` };
  if (moment.type === 'cell-written')
    return { caption: written(frame, grid, moment, meaning), cue: `What does ${name} become?` };
  const source = sourceOf(trace, moment.reads);
  const from = moment.reads.find(({ place }) => place === source && source !== NONE);
  const caption = from
    ? `${nameAt(run, from.entry)} is pushed on to ${name}.`
    : stackAt(frame).length > 0
      ? `Its calls have returned, so ${name} can be worked out.`
      : meaning
        ? `Next is ${name}: ${meaning}.`
        : `Next is ${name}, which line ${lineAt(run, moment.entry)} writes.`;
  return { caption, cue: 'Which cell comes next?' };
}

export function narrate(frame: ProgramFrame, gloss?: Gloss): Narration {
  const { working, line } = workingAt(frame);
  return { ...captionOf(frame, gloss), working, line: line ? `${line}` : undefined };
}

export function faultOf({ run, grid }: ProgramTrace) {
  const { ending, isCut, output } = run;
  if (ending) return { message: endingInWords(ending), line: ending.line };
  const advice = output.trim()
    ? ''
    : ' It printed nothing either. If it only defines a function, give a call.';
  if (!grid)
    return { message: `This program ran, but no table was found in it.${advice}`, line: 0 };
  const message = `The trace stops at the limit of ${grouped(LIMITS.events)} events. The program ran on, and its output is whole.`;
  return isCut ? { message, line: 0 } : undefined;
}
