/**
 * Builds KaTeX from its sources, without the parts that live formulas never use. Whole, it would be
 * half of a chapter's script. Prose is rendered at build time, and has all of it.
 * The contract test renders every formula, and fails on a command that is missing here.
 */
import { fileURLToPath } from 'node:url';
import { FACES } from './fonts.js';

const ENTRY = fileURLToPath(new URL('../../node_modules/katex/katex.ts', import.meta.url));

/** The files of KaTeX's `src/functions/` to keep. */
const FUNCTIONS =
  /\/(delimsizing|genfrac|html|kern|mclass|operatorname|ordgroup|styling|supsub|symbols\w+|text)"/;
const MACROS = {
  '\\,': '\\mkern3mu ',
  '\\;': '\\mkern5mu ',
  '\\quad': '\\kern1em ',
  '\\qquad': '\\kern2em ',
  '\\cdots': '\\@cdots',
  '\\operatorname': '\\operatorname@',
};

const exporting = (value) => `export default ${JSON.stringify(value)}`;
const noLayout = () => 'export const htmlBuilder = null;';

/** By KaTeX's file. */
const EDITS = {
  katex: (code) => code.replace('= __VERSION__', '= ""'),
  macros: () => exporting(MACROS),
  functions: (code) => code.replace(/^import ".*/gm, (line) => (FUNCTIONS.test(line) ? line : '')),
  'functions/accent': noLayout,
  'functions/horizBrace': noLayout,
  unicodeAccents: () => exporting({}),
  unicodeSymbols: () => exporting({}),
  svgGeometry: (code) => code.replace(/(export const path\b[^=]*= ){[^]*?\n};/, '$1{};'),
  symbols: (code) => code.replace(/^defineSymbol\(\w+, ams,[^]*?\);$/gm, ''),
  fontMetricsData(code) {
    const metrics = new Function(code.replace('export default', 'return'))();
    return exporting(
      Object.fromEntries(Object.entries(metrics).filter(([face]) => FACES.test(face))),
    );
  },
};

export const maths = () => ({
  name: 'chalktrace:maths',
  enforce: 'pre',
  resolveId: (id) => (id === 'katex' ? ENTRY : undefined),
  transform(code, path) {
    const edit = EDITS[path.match(/node_modules\/katex\/(?:src\/)?([\w/]+)\.[jt]s/)?.[1]];
    return edit && { code: edit(code), map: null };
  },
});
