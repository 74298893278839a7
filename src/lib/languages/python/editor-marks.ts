/** Draws `LineMarks` in CodeMirror. */
import { RangeSet, StateEffect, StateField, type Text } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  gutterLineClass,
  GutterMarker,
  WidgetType,
} from '@codemirror/view';
import type { LineMarks } from '../sandbox/editor-contract';

export const setMarks = StateEffect.define<LineMarks>();

class FaultMessage extends WidgetType {
  constructor(readonly message: string) {
    super();
  }
  eq(other: FaultMessage): boolean {
    return other.message === this.message;
  }
  toDOM(): HTMLElement {
    const box = document.createElement('div');
    box.className = 'cm-fault-message';
    box.appendChild(document.createElement('p')).textContent = this.message;
    return box;
  }
}

class NumberClass extends GutterMarker {
  constructor(readonly elementClass: string) {
    super();
  }
}
const PRESSABLE_NUMBER = new NumberClass('cm-pressable');
const LIT_NUMBER = new NumberClass('cm-lit');
const LIT_LINE = Decoration.line({ class: 'cm-lit', attributes: { 'aria-current': 'step' } });
const FAULTY_LINE = Decoration.line({ class: 'cm-fault' });

function rangesOf(doc: Text, { lit, fault, pressable }: LineMarks) {
  const exists = (line = 0) => line >= 1 && line <= doc.lines;
  const lines = [];
  const numbers = pressable
    .filter(exists)
    .map((line) => PRESSABLE_NUMBER.range(doc.line(line).from));
  if (lit && exists(lit)) {
    lines.push(LIT_LINE.range(doc.line(lit).from));
    numbers.push(LIT_NUMBER.range(doc.line(lit).from));
  }
  if (fault && exists(fault.line)) {
    const { from, to } = doc.line(fault.line);
    const widget = new FaultMessage(fault.message);
    lines.push(
      FAULTY_LINE.range(from),
      Decoration.widget({ widget, block: true, side: 1 }).range(to),
    );
  }
  return { lines: RangeSet.of(lines, true), numbers: RangeSet.of(numbers, true) };
}

/** The marks follow an edit until the page sets them again. */
export const lineMarks = StateField.define({
  create: ({ doc }) => rangesOf(doc, { pressable: [] }),
  update(ranges, { effects, changes, newDoc }) {
    const effect = effects.find((one) => one.is(setMarks));
    if (effect) return rangesOf(newDoc, effect.value);
    return { lines: ranges.lines.map(changes), numbers: ranges.numbers.map(changes) };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ lines }) => lines),
    gutterLineClass.from(field, ({ numbers }) => numbers),
  ],
});
