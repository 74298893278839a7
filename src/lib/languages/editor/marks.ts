/** Draws `LineMarks` in CodeMirror. */
import { RangeSet, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView, gutterLineClass, GutterMarker } from '@codemirror/view';
import type { LineMarks } from '../sandbox/editor-contract';

export const setMarks = StateEffect.define<LineMarks>();

class NumberClass extends GutterMarker {
  constructor(readonly elementClass: string) {
    super();
  }
}
const PRESSABLE_NUMBER = new NumberClass('cm-pressable');
const LIT_NUMBER = new NumberClass('cm-lit');
const LIT_LINE = Decoration.line({ class: 'cm-lit', attributes: { 'aria-current': 'step' } });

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
    // The style sheet shows the message. As a widget under the last line, it would be typed over as a line end.
    const attributes = { class: 'cm-fault', 'data-fault': fault.message };
    lines.push(Decoration.line({ attributes }).range(doc.line(fault.line).from));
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
