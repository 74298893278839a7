/** Collects a program's sites and probes as it is rewritten. */
import type { WrittenSite } from '../../../program';
import type { Node } from '../syntax/tree';
import { hasSpecifier, type Variable } from '../syntax/variables';
import { SHARED_ROLES, type Action, type Plan, type Probe } from './probes';

export type Site = WrittenSite & { number: number; line: number; span: [number, number] };
export type ProbeDetails = Partial<Omit<Probe, 'action'>>;

const PLAIN_PROBE: Probe = {
  action: 'mark',
  line: 0,
  site: 0,
  cellSite: 0,
  otherSites: [],
  result: undefined,
  count: 0,
  compares: 'never',
  name: '',
  depth: 0,
  missingSite: 0,
  hasNextIndex: false,
  isChecked: false,
  isAlias: false,
  bindsCell: false,
  isLenient: false,
  isFromTable: false,
  isMove: false,
  isFill: false,
  isSteady: false,
  isReference: false,
};

export class Sites {
  readonly all: Site[] = SHARED_ROLES.map((role, number) => ({
    role,
    number,
    line: 0,
    span: [0, 0],
  }));
  readonly probes: Probe[] = [];
  /** The scope of each variable, by the variable's number. Variable 0 is no variable. */
  readonly #variableScopes = [0];
  readonly #numbers = new Map<Variable, Map<string, number>>();

  /** `scopeOf` gives the number of a function's scope. */
  constructor(private readonly scopeOf: (owner: Node) => number) {}

  /** The Call has no node, as it is no part of the program's text. */
  add(role: Site['role'], node?: Node, fields: Partial<WrittenSite> = {}): Site {
    const place = { line: node?.line ?? 0, span: node?.place().span ?? [0, 0] };
    const site = { role, ...place, ...fields, number: this.all.length } as Site;
    this.all.push(site);
    return site;
  }

  /** A site that is like another, for a place that may be a variable or a cell. */
  addTwin(site: Site, role: Site['role']): Site {
    return this.add(role, undefined, { ...site, role });
  }

  /** Gives the probe's number. */
  probe(action: Action, line: number, details: ProbeDetails = {}): number {
    const cellSite = details.cellSite ?? details.site ?? 0;
    return this.probes.push({ ...PLAIN_PROBE, ...details, action, line, cellSite }) - 1;
  }

  /** A probe that logs at one site. */
  probeAt(action: Action, site: Site, details: ProbeDetails = {}): number {
    return this.probe(action, site.line, { site: site.number, ...details });
  }

  /** A field such as `point.x` is a variable of its own, if its `name` is given. */
  numberOf(variable: Variable, name = variable.name): number {
    const numbers = this.#numbers.get(variable) ?? new Map<string, number>();
    this.#numbers.set(variable, numbers);
    if (!numbers.has(name)) {
      const { owner, declaration } = variable;
      const scope = owner && !hasSpecifier(declaration, /static/) ? this.scopeOf(owner) : 0;
      numbers.set(name, this.#variableScopes.push(scope) - 1);
    }
    return numbers.get(name) ?? 0;
  }

  plan(maskNames: string[]): Plan {
    return {
      sites: this.all,
      probes: this.probes,
      variableScopes: this.#variableScopes,
      maskNames,
    };
  }
}

/** The texts that call the probes of `library/probes.h`. */
export const passed = (probe: number, text: string) => `chalk::pass(${probe}, ${text})`;
export const marked = (probe: number) => `chalk::mark(${probe})`;
export const inTurn = (...texts: string[]) =>
  `(${texts.map((text, at) => (at < texts.length - 1 ? `(void)(${text})` : text)).join(', ')})`;
