/** The log's columns, which grow as they are filled. */

/** What a record or an initial cell holds. */
export interface Logged {
  kind: number;
  value: number;
}

const FIRST_CAPACITY = 1024;

type Column = Int32Array | Uint32Array | Uint8Array | Float64Array;

function grown<One extends Column>(column: One, capacity: number): One {
  const larger = new (column.constructor as new (length: number) => One)(capacity);
  larger.set(column);
  return larger;
}

export class CellColumns {
  length = 0;
  keys = new Int32Array(FIRST_CAPACITY);
  kinds = new Uint8Array(FIRST_CAPACITY);
  values = new Float64Array(FIRST_CAPACITY);

  protected grow(capacity: number): void {
    this.keys = grown(this.keys, capacity);
    this.kinds = grown(this.kinds, capacity);
    this.values = grown(this.values, capacity);
  }

  protected makeRoom(): void {
    if (this.length === this.keys.length) this.grow(2 * this.length);
  }

  addCell(key: number, { kind, value }: Logged): void {
    this.makeRoom();
    this.keys[this.length] = key;
    this.kinds[this.length] = kind;
    this.values[this.length] = value;
    // This comes last, as a full stack may end the run at any call.
    this.length += 1;
  }

  filledCells() {
    return {
      keys: this.keys.slice(0, this.length),
      kinds: this.kinds.slice(0, this.length),
      values: this.values.slice(0, this.length),
    };
  }
}

export class RecordColumns extends CellColumns {
  sites = new Int32Array(FIRST_CAPACITY);
  containerIds = new Uint32Array(FIRST_CAPACITY);

  protected override grow(capacity: number): void {
    this.sites = grown(this.sites, capacity);
    this.containerIds = grown(this.containerIds, capacity);
    super.grow(capacity);
  }

  addRecord(site: number, containerId: number, key: number, logged: Logged): void {
    this.makeRoom();
    this.sites[this.length] = site;
    this.containerIds[this.length] = containerId;
    this.addCell(key, logged);
  }

  filledRecords() {
    return {
      sites: this.sites.slice(0, this.length),
      containerIds: this.containerIds.slice(0, this.length),
      ...this.filledCells(),
    };
  }
}
