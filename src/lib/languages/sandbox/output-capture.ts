/** Keeps the first bytes that are written to a stream. */
export class OutputCapture {
  readonly #bytes: Uint8Array;
  #length = 0;
  isCut = false;

  constructor(capacity: number) {
    this.#bytes = new Uint8Array(capacity);
  }

  write(bytes: Uint8Array): void {
    const kept = bytes.subarray(0, this.#bytes.length - this.#length);
    this.#bytes.set(kept, this.#length);
    this.#length += kept.length;
    this.isCut ||= kept.length < bytes.length;
  }

  get text(): string {
    return new TextDecoder().decode(this.#bytes.subarray(0, this.#length));
  }
}
