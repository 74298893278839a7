/** What a language's `editor.js` exports as `openEditor`. */
export type OpenEditor = (options: EditorOptions) => CodeEditor;

export interface EditorOptions {
  parent: HTMLElement;
  text: string;
  /** The id of the element that describes the editor to a screen reader. */
  describedBy: string;
  onchange(text: string): void;
}

export interface CodeEditor {
  /** Replaces the text. A different text starts with an empty undo history. */
  show(text: string): void;
  /** Marks a line as wrong. Lines count from 1, and 0 clears the mark. */
  markLine(line: number): void;
  focus(): void;
  close(): void;
}
