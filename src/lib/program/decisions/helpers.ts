/** A function of the program's own that chooses between two values, as `chmin(a, b)` does. */
import { memoize } from '../../base/memoize';
import { endOf, NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { valueAt } from '../replay/values';
import { siteOf, valuesIn } from './statement';

const MOST_CALLS_TRIED = 200;
/** A function must be seen to choose between two different values this often. */
const LEAST_CHOICES = 2;

/** The two arguments of a call, if it has just two and both come from a table. */
export function argumentsOf(run: Run, call: number): number[] {
  const entries = valuesIn(run, endOf(run.dataflow, call), siteOf(run, call).span);
  const given = entries.filter((entry) => siteOf(run, entry).role === 'argument');
  return given.length === 2 && entries.length === 3 ? given : [];
}

function findRule(run: Run, site: number): 'min' | 'max' | undefined {
  const { sites } = run.dataflow;
  const choices = { min: 0, max: 0 };
  let call = sites.indexOf(site);
  for (let tried = 0; call !== NONE && tried < MOST_CALLS_TRIED; tried += 1) {
    const numbers = argumentsOf(run, call).map((entry) => valueAt(run, entry).number);
    const { number } = valueAt(run, call);
    // An argument that came from no table is not kept, and such a call tells nothing.
    const isChoice = numbers.includes(number) && !numbers.some(Number.isNaN);
    if (numbers.length > 0 && !isChoice) return undefined;
    if (numbers[0] !== numbers[1]) choices[number === Math.min(...numbers) ? 'min' : 'max'] += 1;
    call = sites.indexOf(site, call + 1);
  }
  if (choices.min >= LEAST_CHOICES && choices.max === 0) return 'min';
  return choices.max >= LEAST_CHOICES && choices.min === 0 ? 'max' : undefined;
}

const rulesBySite = memoize<Run, Map<number, 'min' | 'max' | undefined>>(() => new Map());

/** What the call at an entry selects, if it always gives back the smaller or the larger argument. */
export function ruleOfCall(run: Run, call: number): 'min' | 'max' | undefined {
  if (siteOf(run, call).role !== 'call' || argumentsOf(run, call).length === 0) return undefined;
  const rules = rulesBySite(run);
  const site = run.dataflow.sites[call];
  if (!rules.has(site)) rules.set(site, findRule(run, site));
  return rules.get(site);
}

/** The one value that an argument is, as a cell or a variable that is passed is, or else `NONE`. */
export function passedValueOf(run: Run, argument: number): number {
  const { dataflow } = run;
  if (siteOf(run, argument).role !== 'argument' || tagAt(dataflow, argument) !== Tag.link)
    return NONE;
  const statement = dataflow.links[argument];
  const value = statement - 1;
  const isWhole = `${siteOf(run, value).span}` === `${siteOf(run, statement).span}`;
  return isWhole && startOf(dataflow, statement) === value ? value : NONE;
}
