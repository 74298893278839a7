/** The entry of `editor.js`, which every language's folder has: CodeMirror, in the course's colours. */
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from '@codemirror/commands';
import { cppLanguage } from '@codemirror/lang-cpp';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { Compartment, EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { CodeEditor, EditorOptions, LineMarks } from '../sandbox/editor-contract';
import { lineMarks, setMarks } from './marks';

const GRAMMARS = { python: pythonLanguage, cpp: cppLanguage };

const colours = HighlightStyle.define([
  {
    tag: [tags.keyword, tags.standard(tags.typeName), tags.processingInstruction],
    color: 'var(--accent)',
    fontWeight: '600',
  },
  { tag: [tags.number, tags.bool, tags.null, tags.string, tags.character], color: 'var(--tone-3)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

/** The page's `code.css` styles the marks, which its stand-in for this editor shares. */
const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { font: 'inherit', outline: 'none', scrollbarWidth: 'thin' },
  '.cm-content': { padding: 'var(--code-padding) 0', caretColor: 'var(--ink)' },
  '.cm-line': { padding: '0 var(--code-padding)' },
  '.cm-placeholder': { color: 'var(--muted)' },
  '.cm-gutters': { border: 'none', background: 'var(--paper)', color: 'var(--muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: 'var(--gutter-width)', padding: '0 5px 0 0' },
});

/** A new line is indented as the cursor's line is, or else as the program's first block. */
const matchingIndent = indentUnit.compute(['doc', 'selection'], ({ doc, selection }) => {
  const { text } = doc.lineAt(selection.main.head);
  if (text.startsWith('\t')) return '\t';
  const firstIndent = String(doc).match(/^[^\s#].*[:{][ \t]*(?:#.*|\/\/.*)?\n+(\t| +)\S/m)?.[1];
  return !firstIndent || (firstIndent === '\t' && text.startsWith(' ')) ? '    ' : firstIndent;
});

export function openEditor(options: EditorOptions): CodeEditor {
  const { parent, text, selection, describedBy, onchange, onpressline } = options;
  let marks: LineMarks = { pressable: [] };
  /** Tab indents only for a reader who has clicked or typed here. For any other it passes on. */
  let isWriting = false;

  function pressLineAt({ state }: EditorView, offset: number): boolean {
    onpressline(state.doc.lineAt(offset).number);
    return true;
  }
  const grammar = new Compartment();
  let { language } = options;
  const sharedExtensions = [
    lineNumbers({ domEventHandlers: { click: (view, { from }) => pressLineAt(view, from) } }),
    history(),
    indentOnInput(),
    bracketMatching(),
    lineMarks,
    theme,
    syntaxHighlighting(colours),
    matchingIndent,
    placeholder(options.placeholder),
    keymap.of([
      { key: 'Alt-Enter', run: (view) => pressLineAt(view, view.state.selection.main.head) },
      {
        key: 'Tab',
        run: (view) => isWriting && indentMore(view),
        shift: (view) => isWriting && indentLess(view),
      },
      // Ctrl-Enter runs the program.
      ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'),
      ...historyKeymap,
    ]),
    EditorView.contentAttributes.of({
      'aria-label': 'Program',
      'aria-describedby': describedBy,
      tabindex: '0',
    }),
    // A file that is dropped replaces the program, and the page sees to that.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
    EditorView.domEventObservers({
      mousedown: () => void (isWriting = true),
      keydown: ({ key }) => void (isWriting ||= key !== 'Tab' && key !== 'Shift'),
      blur: ({ relatedTarget }) => void (isWriting &&= !relatedTarget),
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) onchange(String(state.doc));
    }),
  ];
  const extensions = () => [sharedExtensions, grammar.of(GRAMMARS[language])];
  const view = new EditorView({ parent, doc: text, selection, extensions: extensions() });
  const lineOf = (line: number) => view.state.doc.line(Math.min(line, view.state.doc.lines));
  const drawMarks = () => view.dispatch({ effects: setMarks.of(marks) });
  return {
    scroller: view.scrollDOM,
    show(newText) {
      if (newText === String(view.state.doc)) return;
      view.setState(EditorState.create({ doc: newText, extensions: extensions() }));
      view.scrollDOM.scrollTo(0, 0);
      drawMarks();
    },
    setLanguage(newLanguage) {
      language = newLanguage;
      view.dispatch({ effects: grammar.reconfigure(GRAMMARS[language]) });
    },
    mark(newMarks) {
      marks = newMarks;
      drawMarks();
    },
    extentOf: (line) => view.lineBlockAt(lineOf(line).from),
    placeCaret: (line) => view.dispatch({ selection: { anchor: lineOf(line).to } }),
    focus(isForWriting) {
      isWriting = isForWriting;
      view.focus();
    },
    close: () => view.destroy(),
  };
}
