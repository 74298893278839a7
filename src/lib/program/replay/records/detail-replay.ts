/** Keeps what explains a run's steps, though no value is followed through it: tests and inputs. */
import { DETAIL_ROLES, type Site } from '../../log/site';
import { LIMITS } from '../../request';
import { NONE, Tag, type DataflowWriter, type Entry } from '../data/dataflow';
import { addStretch, dropStretch, type Stretches } from '../data/stretches';
import type { StackFrame } from './call-stack';

const isDetailRole = (role: string) => DETAIL_ROLES.some((one) => one === role);

/** Whether a site may look at an item of the input. */
export const isInputSite = ({ role, isItem }: Site) => isItem || role === 'read';

export class DetailReplay {
  readonly stretches: Stretches = { starts: [], earlier: [], later: [] };
  /** Details are kept for the entries before this one. */
  end = Infinity;
  /** By site: whether its records are details and nothing else. */
  readonly isDetail: boolean[];

  /** By the site of a read: the times from which it looked into another container than before. */
  readonly containerChanges: (number[] | undefined)[] = [];

  #frame?: StackFrame;
  readonly #lastContainerIds: Uint32Array;

  constructor(
    private readonly sites: Site[],
    private readonly dataflow: DataflowWriter,
  ) {
    this.#lastContainerIds = new Uint32Array(sites.length);
    this.isDetail = sites.map(
      ({ role, isDetail }) => isDetail || role === 'turn' || isDetailRole(role),
    );
  }

  get areKept(): boolean {
    return this.end === Infinity;
  }

  /** Must be called before each record is followed. `frame` is the call that is under way. */
  reach(record: number, frame: StackFrame): void {
    if (record === LIMITS.detailedRecords) this.end = this.dataflow.length;
    if (frame === this.#frame) return;
    if (this.#frame && this.stretches.starts.at(-1) === this.dataflow.length)
      this.#frame.stretch = dropStretch(this.stretches);
    this.#frame = frame;
    frame.stretch = addStretch(this.stretches, this.dataflow.length, frame.stretch);
  }

  noteContainer(site: number, id: number): void {
    if (id === this.#lastContainerIds[site]) return;
    this.#lastContainerIds[site] = id;
    (this.containerChanges[site] ??= []).push(this.dataflow.length);
  }

  /** Adds a value as a statement of its own, which nothing links to. */
  addAlone(value: Entry): void {
    if (this.areKept) this.dataflow.add({ ...value, tag: Tag.end, container: NONE, link: NONE });
  }

  /** Whether a statement that involves no table is kept: it is a test, or it looks at the input. */
  explains(siteNumber: number, values: Entry[]): boolean {
    const { role } = this.sites[siteNumber];
    const mayUseInput = role === 'assign' || role === 'argument';
    const looksAtInput = ({ site }: Entry) => isInputSite(this.sites[site]);
    return this.areKept && (role === 'test' || (mayUseInput && values.some(looksAtInput)));
  }
}
