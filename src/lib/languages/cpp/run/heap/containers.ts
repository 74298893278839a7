/**
 * Tells a program's containers apart. One is known by where its cells begin, so a pointer finds the
 * array that it stands for, and a vector stays itself when it is swapped or moved.
 */
import type { Memory } from './memory';
import { bitAt, placeOf, type Place, type ValueType } from './value-types';

/** A container's span of the initial columns. */
export interface InitialSpan {
  from: number;
  to: number;
  length: number;
  isFill: boolean;
}

export class Container {
  /** It is `Infinity` if it is not known. */
  length = Infinity;

  /** The container of which it is a row, the key there, and the site that last took it from there. */
  parent?: Container = undefined;
  key = 0;
  rowSite = 0;
  /** The log has told of that place. */
  isPlaceLogged = false;
  /** It has been a row in more than one place, so each way to it must be logged. */
  hasMoved = false;
  /** Its rows at first, and as the log last told of them. */
  initialRows?: Map<number, Container> = undefined;
  loggedRows?: Map<number, Container> = undefined;

  /** Records have named it. */
  isLogged = false;
  /** What it held then. A row that no record has named may have this too. */
  initial?: InitialSpan = undefined;
  /** The number of the object that stands for it as a value, or 0. */
  object = 0;
  /** It has been stored whole in a cell, as a value that may come from a table. */
  isValue = false;
  isRead = false;
  isChanged = false;
  highestKey = -1;
  comparedCells = 0;

  /** How many calls of the library that may give it new memory are under way. */
  openChanges = 0;
  /** Its memory holds something else by now. */
  isGone = false;
  /** It was filled afresh before anything read it, so it was never a table. */
  isVoid = false;

  constructor(
    readonly id: number,
    public address: number,
    public type: ValueType,
    /** Two containers that begin at one address differ in this, as a grid and its first row do. */
    readonly layout: string,
  ) {}

  /** Its cells lie in one piece, from its `address` on. */
  get isInOnePiece(): boolean {
    return isInOnePiece(this.type);
  }

  get end(): number {
    return this.address + this.length * this.type.element.size;
  }
}

/** A place that may be a cell. */
export interface Cell extends Place {
  container?: Container;
  key: number;
}

const isInOnePiece = ({ kind }: ValueType) =>
  kind === 'array' || kind === 'vector' || kind === 'pointer';
const layoutOf = (type: ValueType) => (isInOnePiece(type) ? type.element.layout : type.kind);

const PAGE_BITS = 8;
const NO_CONTAINERS: Container[] = [];

export class Containers {
  /** Once this is set, new containers are no longer remembered. */
  isClosed = false;
  count = 0;
  readonly #byPage = new Map<number, Container[]>();
  /** The cells that references and pointers may stand for, by address. */
  readonly #boundCells = new Map<number, Cell>();

  constructor(private readonly memory: Memory) {}

  /** An empty vector has no cells to be known by. */
  #addressOf(place: Place): number {
    return this.memory.baseOf(place) || place.address;
  }

  #remember(container: Container): void {
    const page = container.address >> PAGE_BITS;
    const neighbours = this.#byPage.get(page);
    if (neighbours) neighbours.push(container);
    else this.#byPage.set(page, [container]);
  }

  #forget(container: Container): void {
    const page = container.address >> PAGE_BITS;
    const others = this.#byPage.get(page)?.filter((one) => one !== container);
    if (others?.length) this.#byPage.set(page, others);
    else this.#byPage.delete(page);
  }

  known(place: Place, guess?: Container): Container | undefined {
    const address = this.#addressOf(place);
    const layout = layoutOf(place.type);
    if (guess?.address === address && guess.layout === layout && !guess.isGone) return guess;
    for (const one of this.#byPage.get(address >> PAGE_BITS) ?? NO_CONTAINERS)
      if (one.address === address && one.layout === layout) return one;
  }

  /** The container at a place, with its present length. A right `guess` saves a search. */
  at(place: Place, guess?: Container): Container {
    const { type } = place;
    const known = this.known(place, guess);
    if (known && type.kind === 'pointer') return known;
    const container = known ?? this.create(this.#addressOf(place), type);
    container.type = type;
    container.length = this.memory.lengthOf(place);
    if (!known && !this.isClosed) this.#remember(container);
    return container;
  }

  create(address: number, type: ValueType): Container {
    this.count += 1;
    return new Container(this.count, address, type, layoutOf(type));
  }

  cellOf(container: Container, key: number): Cell {
    const { address, type } = container;
    if (container.isInOnePiece)
      return {
        address: address + key * type.element.size,
        type: type.element,
        mask: 0,
        container,
        key,
      };
    if (!type.locate) return { ...bitAt(address, key), container, key };
    const item = this.memory.locate(placeOf(address, type), key);
    return { address: item, type: type.element, mask: 0, container, key };
  }

  /** The containers that begin in a stretch of memory. */
  within(start: number, bytes: number): Container[] {
    const first = start >> PAGE_BITS;
    const last = (start + bytes - 1) >> PAGE_BITS;
    const found: Container[] = [];
    function addFrom(page: Container[] = NO_CONTAINERS): void {
      for (const one of page)
        if (one.address >= start && one.address < start + bytes) found.push(one);
    }
    if (last - first > this.#byPage.size) this.#byPage.forEach((page) => addFrom(page));
    else for (let page = first; page <= last; page += 1) addFrom(this.#byPage.get(page));
    return found;
  }

  drop(container: Container): void {
    container.isGone = true;
    this.#forget(container);
  }

  /** For memory that is freed, or that a new variable takes. */
  dropWithin(start: number, bytes: number): void {
    for (const container of this.within(start, bytes))
      if (container.openChanges === 0) this.drop(container);
  }

  move(container: Container, address: number): void {
    if (address === container.address) return;
    this.#forget(container);
    container.address = address;
    this.#remember(container);
  }

  /** Follows a container to the memory that the library has given it. */
  follow(container: Container, place: Place): void {
    this.move(container, this.#addressOf(place));
    container.length = this.memory.lengthOf(place);
  }

  /** Follows the containers inside two variables that have changed places. */
  exchange(one: Place, other: Place): void {
    const distance = other.address - one.address;
    const ofOne = this.within(one.address, one.type.size);
    const ofOther = this.within(other.address, one.type.size);
    for (const container of ofOne) this.move(container, container.address + distance);
    for (const container of ofOther) this.move(container, container.address - distance);
  }

  bind(cell: Cell): void {
    if (cell.container && !cell.mask && !this.isClosed) this.#boundCells.set(cell.address, cell);
  }

  unbind(address: number): void {
    this.#boundCells.delete(address);
  }

  /** The cell that a reference stands for, if it is one. */
  boundAt(address: number, type: ValueType): Cell | undefined {
    const cell = this.#boundCells.get(address);
    const container = cell?.container;
    if (!container || container.isGone || cell.type.layout !== type.layout) return undefined;
    const hasStayed =
      !container.isInOnePiece || container.address + cell.key * type.size === address;
    return hasStayed ? cell : undefined;
  }
}
