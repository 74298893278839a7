/** A point as shares of the wall's width and height, with the pen's pressure. */
export type InkPoint = [x: number, y: number, pressure: number];

export interface Stroke {
  points: InkPoint[];
  /** A mouse or a finger gives no pressure. */
  hasPressure: boolean;
}

/** What the teacher has drawn, by the step that it was drawn on. */
export class Ink {
  tool = $state<'pen' | 'pointer'>();
  /** For each step, every state that its ink has been in, so that clearing can be undone too. */
  #histories = $state.raw<Record<string, Stroke[][] | undefined>>({});

  constructor(private readonly stepKey: () => string) {}

  get #history(): Stroke[][] {
    return this.#histories[this.stepKey()] ?? [];
  }

  set #history(history: Stroke[][]) {
    this.#histories = { ...this.#histories, [this.stepKey()]: history };
  }

  get strokes(): Stroke[] {
    return this.#history.at(-1) ?? [];
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  toggleTool(tool: 'pen' | 'pointer'): void {
    this.tool = this.tool === tool ? undefined : tool;
  }

  add(stroke: Stroke): void {
    this.#history = [...this.#history, [...this.strokes, stroke]];
  }

  undo(): void {
    this.#history = this.#history.slice(0, -1);
  }

  clear(): void {
    if (this.strokes.length > 0) this.#history = [...this.#history, []];
  }
}
