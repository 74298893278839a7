/** Finds the structure whose edges a table's values travel along, if there is one. */
import { group, max, sort } from 'd3-array';
import { clamp, range } from '../../base/numbers';
import type { ProgramTrace } from '../layout/trace';
import type { IndexPart } from '../log/contract';
import type { Site } from '../log/site';
import { NONE } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { isFedBetween } from './contents';
import { isByArithmetic, sampleOf, type Dependency } from './dependencies';
import { indexTextsOf } from '../decisions/statement';
import { carriersOf, indexTextsInto, nameHandedOnBy } from './index-texts';
import { countFollowed, movesOf, staysNear, type Move } from './moves';
import { Network } from './network';
import type { Structure } from './structure';
import { structuresAt } from './structures';

export interface Match {
  structure: Structure;
  network: Network;
  /** For the table, and then for each other that it reads by vertex: which index is the vertex. */
  vertexAxes: Map<number, number>;
}

interface Attempt {
  structure: Structure;
  axis: number;
  /** How many different edges the sampled values travel along. */
  followed: number;
}

/** Of a structure that could be ordinary input, half the edges must be followed, or this many. */
const ENOUGH_FOLLOWED = 10;
/** One edge that is followed may be chance. */
const LEAST_FOLLOWED = 2;
const MOST_ATTEMPTS = 10;

/** Weights that are mistaken for neighbours tend to join a vertex to itself, so that loses a tie. */
const scoreOf = ({ structure: { kind, edges }, followed }: Attempt) =>
  followed - (kind !== 'parents' && edges.some(({ from, to }) => from === to) ? 0.5 : 0);

/** A program may also hold trees that the table has nothing to do with, such as its own examples. */
function withoutOtherTrees(structure: Structure, vertices: Set<IndexPart>): Structure {
  const network = new Network(structure.edges);
  const joined = new Set([...vertices].flatMap((index) => network.vertexOf(index) ?? []));
  // The loop also visits what it adds to the set.
  for (const vertex of joined)
    for (const neighbour of network.neighbours[vertex].keys()) joined.add(neighbour);
  const edges = structure.edges.filter(({ from }) => joined.has(network.vertexOf(from) ?? NONE));
  return { ...structure, edges };
}

/** A parent array also has cells for what is no vertex, and a root's parent is none. */
function withoutNonVertices(structure: Structure, vertices: Set<IndexPart>): Structure {
  if (structure.kind === 'nodes') return withoutOtherTrees(structure, vertices);
  if (structure.kind !== 'parents') return structure;
  // Only the first vertices may be without a cell of the array.
  const last = max(structure.edges, ({ to }) => Number(to)) ?? Infinity;
  const isTooShort = [...vertices].some((vertex) => Number(vertex) > last);
  const edges = structure.edges.filter(
    ({ from, to }) => !isTooShort && from !== to && vertices.has(from) && vertices.has(to),
  );
  return { ...structure, edges };
}

class Matcher {
  readonly #run: Run;
  readonly #symbols: string[];
  readonly #own: Dependency[];
  /** The dependencies on each other table that gives values, and does not only decide a branch. */
  readonly #others: Map<number, Dependency[]>;
  readonly #indexWords: Set<string>;
  readonly #carried = new Map<number, boolean>();

  constructor(
    { run, grid }: ProgramTrace,
    private readonly table: number,
    dependencies: Dependency[],
  ) {
    this.#run = run;
    this.#symbols = grid?.arrangement.axes.map(({ symbol }) => symbol) ?? [];
    this.#own = dependencies.filter((dependency) => dependency.table === table);
    const foreign = dependencies.filter(
      (one) =>
        one.table !== table &&
        !one.isInTest &&
        !one.readSite.isDeciding &&
        one.readSite.role !== 'each',
    );
    this.#others = group(foreign, (dependency) => dependency.table);
    const sites = new Set(
      [...this.#own, ...foreign]
        .filter(({ read, written }) => `${read}` !== `${written}`)
        .flatMap(({ readSite, writeSite }) => [readSite, writeSite]),
    );
    // A list that is handed to a call whole is no index.
    const listNames = new Set(
      run.containers.flatMap(({ names, style }) => (style.kind === 'object' ? [] : names)),
    );
    const indexTexts = [...sites].flatMap((site) => indexTextsOf(run, site));
    this.#indexWords = new Set(
      indexTexts.filter((text) => !listNames.has(text)).map(nameHandedOnBy),
    );
  }

  isCarried(root: number): boolean {
    const isCarried =
      this.#carried.get(root) ??
      [...carriersOf(this.#run, root)].some((name) => this.#indexWords.has(name));
    this.#carried.set(root, isCarried);
    return isCarried;
  }

  /** Whether the program unpacks each item, and indexes with the other part than the structure's. */
  takesOtherPart({ root, part }: Structure): boolean {
    const { sites, containers } = this.#run;
    if (part === undefined) return false;
    return sites.some(({ role, name, parameters }) => {
      const isOverPairs =
        role === 'each' && parameters.length === 2 && containers[root].names.includes(name);
      const isIndex = (at: number) => this.#indexWords.has(parameters[at]);
      return isOverPairs && isIndex(1 - part) && !isIndex(part);
    });
  }

  /** The moves along an axis: in the table itself, and from tables of its shape. */
  movesAlong(axis: number): Move[] {
    const alike = [...this.#others.values()]
      .flat()
      .filter(({ read, written }) => read.length === written.length || axis === 0);
    const dependencies = [...this.#own, ...alike];
    const oneForEachSite = new Map(
      dependencies.map((one) => [`${one.writeSite.span} ${one.readSite.span}`, one]),
    );
    for (const dependency of oneForEachSite.values())
      if (isByArithmetic(this.#run, dependency, axis, this.#symbols[axis])) return [];
    return movesOf(dependencies, axis, axis).filter(({ from, to }) => from !== to);
  }

  /** Tells an index that names a vertex from a small number of another kind, such as a size. */
  #vertexTest({ kind, root }: Structure, axis: number) {
    const run = this.#run;
    if (kind === 'nodes') return () => true;
    const carriers = carriersOf(run, root);
    const known = new Set([
      ...indexTextsInto(run, run.tables[this.table].names, axis),
      ...indexTextsInto(run, run.containers[root].names, 0),
    ]);
    return (site: Site, at: number) => {
      const text = indexTextsOf(run, site)[at] ?? '';
      return known.has(text) || carriers.has(nameHandedOnBy(text));
    };
  }

  /** The match that an attempt makes, if the table keeps to its edges. */
  confirm({ structure: whole, axis, followed }: Attempt, vertices: Set<IndexPart>) {
    const structure = withoutNonVertices(whole, vertices);
    const network = new Network(structure.edges);
    const needed = structure.isDoubtful
      ? clamp(network.edges.length / 2, LEAST_FOLLOWED, ENOUGH_FOLLOWED)
      : Math.min(LEAST_FOLLOWED, vertices.size - 1);
    if (network.edges.length === 0 || followed < needed) return undefined;
    const mayTakeTwo = !structure.isDoubtful && network.isForest;
    const ownMoves = movesOf(this.#own, axis, axis).filter(({ from, to }) => from !== to);
    // Every move must fit where most could by chance: in what may be ordinary input, or in a dense
    // graph whose vertices are not seen to be the table's indices.
    const mayBeChance =
      structure.isDoubtful ||
      (!network.isForest && structure.kind !== 'nodes' && !this.isCarried(structure.root));
    if (!staysNear(network, ownMoves, mayTakeTwo, mayBeChance ? 1 : undefined)) return undefined;

    const vertexAxes = new Map([[this.table, axis]]);
    const namesVertex = this.#vertexTest(structure, axis);
    for (const [other, dependencies] of this.#others) {
      const otherAxis = [...dependencies[0].read.keys()].find((readAxis) => {
        const moves = movesOf(dependencies, axis, readAxis);
        const isByVertex = dependencies.some(({ readSite }) => namesVertex(readSite, readAxis));
        return isByVertex && moves.length > 0 && staysNear(network, moves, mayTakeTwo);
      });
      const isStructure = this.#run.tableOf[structure.root] === other;
      if (otherAxis !== undefined && !isStructure) vertexAxes.set(other, otherAxis);
    }
    const isFollowed = ownMoves.length > 0 || vertexAxes.size > 1;
    return isFollowed ? { structure, network, vertexAxes } : undefined;
  }
}

/** `verticesOn` gives the indices that the table has along an axis. */
export function matchOf(
  trace: ProgramTrace,
  table: number,
  verticesOn: (axis: number) => Set<IndexPart>,
): Match | undefined {
  const { run } = trace;
  const dependencies = sampleOf(trace);
  if (dependencies.length === 0) return undefined;
  const matcher = new Matcher(trace, table, dependencies);
  const [{ write: start, written }] = dependencies;
  const movesByAxis = range(0, written.length - 1).map((axis) => matcher.movesAlong(axis));
  if (movesByAxis.every(({ length }) => length === 0)) return undefined;

  // The edges must be there before the first value is worked out. A record of choices is not.
  const kinds = structuresAt(
    run,
    start,
    (root) => run.tableOf[root] !== table,
    (root) => matcher.isCarried(root),
  );
  const end = dependencies[dependencies.length - 1].write;
  function* attemptsOn(structures: Iterable<Structure>): Generator<Attempt> {
    for (const structure of structures) {
      const { root, rows = [root] } = structure;
      if (matcher.takesOtherPart(structure)) continue;
      if (rows.some((row) => isFedBetween(run, row, start, end))) continue;
      for (const [axis, moves] of movesByAxis.entries()) {
        const followed = countFollowed(structure, moves);
        if (followed > 0) yield { structure, axis, followed };
      }
    }
  }
  // Neighbours come before a parent array made from them, which may join the root to a spare cell.
  for (const structures of kinds) {
    const bestFirst = sort(attemptsOn(structures), (attempt) => -scoreOf(attempt));
    for (const attempt of bestFirst.slice(0, MOST_ATTEMPTS)) {
      const match = matcher.confirm(attempt, verticesOn(attempt.axis));
      if (match) return match;
    }
  }
  return undefined;
}
