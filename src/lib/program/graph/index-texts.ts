/** What the source says of where a table's indices come from. */
import { indexTextsOf, lastPartOf } from '../decisions/statement';
import type { Site } from '../log/site';
import type { Run } from '../replay/run';

/** An item may pass through this many variables on its way into an index. */
const MOST_HANDOVERS = 3;
/** A name, or one of its items, with at most a constant added: `p`, `self.parent[v] - 1`. */
const PLAIN_USE = /^(?:int\()?(?:\w+\.)*(\w+)(?:\[.*\])?\)?(?:[-+]\d+)?$/;

const withoutSpaces = (text: string) => text.replace(/\s/g, '');

/** The name whose value, or whose item, a text hands on. */
export const nameHandedOnBy = (text: string) => withoutSpaces(text).match(PLAIN_USE)?.[1] ?? '';

/** A container's names, and those of the variables that are given its items. */
export function carriersOf({ sites, code, containers }: Run, root: number): Set<string> {
  const carriers = new Set(containers[root].names.map(lastPartOf));
  for (let handover = 0; handover < MOST_HANDOVERS; handover += 1)
    for (const { role, name, parameters, span, operator } of sites) {
      if (role === 'each' && carriers.has(lastPartOf(name)))
        for (const variable of parameters) carriers.add(variable);
      const isAssigned = role === 'assign' && !operator;
      if (isAssigned && carriers.has(nameHandedOnBy(code.slice(...span))))
        carriers.add(lastPartOf(name));
    }
  return carriers;
}

/** Whether two indices are one variable with different arithmetic, as `i` and `i - 1` are. */
export function differByArithmetic(one = '', other = ''): boolean {
  const [variable, otherVariable] = [one, other].map((text) => text.match(/[a-z_]\w*/i)?.[0]);
  // The two ends of an edge may be two parts of one variable, as `edge[0]` and `node.left` are.
  const isTakenApart = new RegExp(`\\b${variable}[[.(]`).test(`${one} ${other}`);
  return !!variable && variable === otherVariable && one !== other && !isTakenApart;
}

/** The indices with which the source reaches into anything of these names, along an axis. */
export function indexTextsInto(run: Run, names: string[], axis: number): string[] {
  const isIndexing = ({ role }: Site) => ['read', 'write', 'row', 'call'].includes(role);
  return run.sites
    .filter((site) => isIndexing(site) && names.includes(site.name))
    .flatMap((site) => indexTextsOf(run, site)[axis] ?? []);
}
