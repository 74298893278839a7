/** Keeps the first bytes that are written to a stream. */
export class OutputCapture {
  readonly #decoder = new TextDecoder();
  #text = '';
  #room: number;
  isCut = false;

  constructor(capacity: number) {
    this.#room = capacity;
  }

  write(bytes: Uint8Array): void {
    const kept = bytes.subarray(0, this.#room);
    this.#text += this.#decoder.decode(kept, { stream: true });
    this.#room -= kept.length;
    this.isCut ||= kept.length < bytes.length;
  }

  /** Read this only once the stream has ended. */
  get text(): string {
    this.#text += this.#decoder.decode();
    return this.#text;
  }
}
