/** The entry of `python/editor.js`: CodeMirror, set for Python and in the course's colours. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { CodeEditor, EditorOptions } from '../sandbox/editor-contract';

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)', fontWeight: '600' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--tone-3)' },
  { tag: tags.string, color: 'var(--tone-2)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', background: 'var(--surface)', color: 'var(--ink)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.45' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { border: 'none', background: 'var(--wash)', color: 'var(--muted)' },
  '.cm-fault': { background: 'var(--bad-wash)', boxShadow: 'inset 3px 0 var(--bad)' },
});

/** Marks the line that begins at this offset. `null` clears the mark, and so does any edit. */
const setFaultLine = StateEffect.define<number | null>();
const faultLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const faultEffect = effects.find((effect) => effect.is(setFaultLine));
    if (!faultEffect) return docChanged ? Decoration.none : marks;
    const line = Decoration.line({ class: 'cm-fault' });
    return faultEffect.value === null
      ? Decoration.none
      : Decoration.set(line.range(faultEffect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A new line is indented as the cursor's line is, or else as the program's first block. */
const matchingIndent = indentUnit.compute(['doc', 'selection'], ({ doc, selection }) => {
  const { text } = doc.lineAt(selection.main.head);
  if (text.startsWith('\t')) return '\t';
  const firstIndent = String(doc).match(/^[^\s#].*:[ \t]*(?:#.*)?\n+(\t| +)\S/m)?.[1];
  return !firstIndent || (firstIndent === '\t' && text.startsWith(' ')) ? '    ' : firstIndent;
});

export function openEditor({ parent, text, describedBy, onchange }: EditorOptions): CodeEditor {
  const stateOf = (doc: string) =>
    EditorState.create({
      doc,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        faultLine,
        theme,
        pythonLanguage,
        syntaxHighlighting(colours),
        matchingIndent,
        // Ctrl-Enter runs the program.
        keymap.of(
          [...defaultKeymap, ...historyKeymap, indentWithTab].filter(
            ({ key }) => key !== 'Mod-Enter',
          ),
        ),
        EditorView.contentAttributes.of({
          'aria-label': 'Program',
          'aria-describedby': describedBy,
          tabindex: '0',
        }),
        // A file that is dropped replaces the program, and the page sees to that.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) onchange(String(state.doc));
        }),
      ],
    });
  const view = new EditorView({ parent, state: stateOf(text) });
  return {
    show(newText: string) {
      if (newText !== String(view.state.doc)) view.setState(stateOf(newText));
    },
    markLine(line: number) {
      const { doc } = view.state;
      if (line < 1 || line > doc.lines) {
        view.dispatch({ effects: setFaultLine.of(null) });
        return;
      }
      const { from, to } = doc.line(line);
      const scroll = EditorView.scrollIntoView(from, { y: 'center' });
      view.dispatch({ selection: { anchor: to }, effects: [setFaultLine.of(from), scroll] });
    },
    focus: () => view.focus(),
    close: () => view.destroy(),
  };
}
