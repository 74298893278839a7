import type { LanguageId } from '../../trace/program-run';

/** What `editor.js` exports as `openEditor`. Lines count from 1. */
export type OpenEditor = (options: EditorOptions) => CodeEditor;

export interface EditorOptions {
  parent: HTMLElement;
  language: LanguageId;
  text: string;
  /** Where the selection begins and ends, as offsets in the text. */
  selection: { anchor: number; head: number };
  /** What to show while there is no text. */
  placeholder: string;
  /** The id of the element that describes the editor to a screen reader. */
  describedBy: string;
  onchange(text: string): void;
  /** A line's number was pressed, or Alt-Enter with the caret on that line. */
  onpressline(line: number): void;
}

export interface LineMarks {
  /** The line of the step on stage. */
  lit?: number;
  fault?: { line: number; message: string };
  /** The lines whose numbers lead somewhere when pressed. */
  pressable: readonly number[];
}

export interface CodeEditor {
  /** The element that scrolls the text. */
  scroller: HTMLElement;
  /** Replaces the text. A different text starts with an empty undo history. */
  show(text: string): void;
  setLanguage(language: LanguageId): void;
  mark(marks: LineMarks): void;
  /** Where a line lies in the scrolled text, in px. */
  extentOf(line: number): { top: number; bottom: number };
  /** Puts the caret at the end of a line. */
  placeCaret(line: number): void;
  /** Tab indents for a reader who `isWriting`, and takes any other on to the next control. */
  focus(isWriting: boolean): void;
  close(): void;
}
