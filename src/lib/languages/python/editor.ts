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

/** Where the line at fault begins, or nothing to clear it. Any edit clears it too. */
const faultAt = StateEffect.define<number | null>();
const fault = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const told = effects.find((effect) => effect.is(faultAt));
    if (!told) return docChanged ? Decoration.none : marks;
    const line = Decoration.line({ class: 'cm-fault' });
    return told.value === null ? Decoration.none : Decoration.set(line.range(told.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A new line is indented as the one in hand is, or else as the program's first block. */
const ownIndent = indentUnit.compute(['doc', 'selection'], ({ doc, selection }) => {
  const { text } = doc.lineAt(selection.main.head);
  if (text.startsWith('\t')) return '\t';
  const first = String(doc).match(/^[^\s#].*:[ \t]*(?:#.*)?\n+(\t| +)\S/m)?.[1];
  return !first || (first === '\t' && text.startsWith(' ')) ? '    ' : first;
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
        fault,
        theme,
        pythonLanguage,
        syntaxHighlighting(colours),
        ownIndent,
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
        EditorView.updateListener.of(
          ({ docChanged, state }) => docChanged && onchange(String(state.doc)),
        ),
      ],
    });
  const view = new EditorView({ parent, state: stateOf(text) });
  return {
    show: (other: string) => other !== String(view.state.doc) && view.setState(stateOf(other)),
    markLine(line: number) {
      const { doc } = view.state;
      if (line < 1 || line > doc.lines) return view.dispatch({ effects: faultAt.of(null) });
      const { from, to } = doc.line(line);
      const scroll = EditorView.scrollIntoView(from, { y: 'center' });
      view.dispatch({ selection: { anchor: to }, effects: [faultAt.of(from), scroll] });
    },
    focus: () => view.focus(),
    close: () => view.destroy(),
  };
}
