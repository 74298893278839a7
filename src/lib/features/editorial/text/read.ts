/** Reads an editorial's Markdown. */
import type { Token } from 'markdown-it';
import { InputError, quote } from '../../../base/input-error';
import { grouped } from '../../../base/numbers';
import { withUnixLineEnds } from '../../../base/text';
import { isPhrase } from '../../markdown/links';
import { parse } from '../../markdown/parser';
import { fileNameOf } from '../../markdown/pictures';
import type { TextProblem } from '../../markdown/problem';
import { render } from '../../markdown/render';
import { frontMatterOf } from '../../markdown/settings';
import { tidyTables } from '../../markdown/tables';
import { linesOf, MOST_CHARACTERS, type DocumentSource } from '../../markdown/source';
import { EDITORIAL_LIMITS, type Editorial, type FenceText } from './editorial';
import { fenceInfoOf } from './fence-info';
import { isLeftOpen, slipInInfo, slipInPhrase } from './slips';
import { readPrograms, type EditorialFence } from './programs';

/** Gives the text of a file that a fence names, or throws an `InputError`. */
export type ReadFile = (name: string) => string;

const SLIDE_HEADINGS = ['h1', 'h2', 'h3'];
const LEFT_OPEN = 'This fence is never closed. End it with a line like this one.';
const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;

/** Finds a file by its path, or else by its name alone, as a browser is not told its folder. */
export const fileReaderFor =
  (files: DocumentSource['files'] = {}): ReadFile =>
  (path) => {
    const name = [path, fileNameOf(path)].find((candidate) => Object.hasOwn(files, candidate));
    if (name) return files[name];
    throw new InputError(`The file ${quote(path)} is missing. Drop it on the editor.`);
  };

const lineOf = (token: Token) => (token.map?.[0] ?? 0) + 1;

function fencesIn(tokens: Token[], lines: string[], readFile: ReadFile, problems: TextProblem[]) {
  const fences: EditorialFence[] = [];
  for (const token of tokens.filter(({ type }) => type === 'fence')) {
    const line = lineOf(token);
    const info = fenceInfoOf(token.info);
    const slip = isLeftOpen(token, lines) ? LEFT_OPEN : !info && slipInInfo(token.info);
    if (slip) problems.push({ line, message: slip });
    if (slip || !info) continue;
    const file = info.values.get('file');
    try {
      if (file && token.content.trim())
        throw new InputError('A fence with file= must be empty. Take out the one or the other.');
      const text = file ? withUnixLineEnds(readFile(file)) : token.content;
      fences.push({ ...info, text: text.trimEnd(), line });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push({ line, message: error.message });
    }
  }
  return fences;
}

function phrasesIn(tokens: Token[], problems: TextProblem[]): FenceText[] {
  const phrases: FenceText[] = [];
  let line = 1;
  for (const block of tokens) {
    if (block.map) line = lineOf(block);
    for (const token of block.children ?? []) {
      const address = token.type === 'link_open' ? String(token.attrGet('href')) : '';
      if (isPhrase(address)) phrases.push({ text: address.slice(1), line });
      const slip = slipInPhrase(token);
      if (slip) problems.push({ line, message: slip });
      line += token.type.endsWith('break') ? 1 : token.content.split('\n').length - 1;
    }
  }
  return phrases;
}

/** Mends the tables' lines first, for which it must know what is code. */
function tokensOf(lines: string[], problems: TextProblem[]): Token[] {
  const written = lines.join('\n');
  const { tokens } = parse(written, { isPage: true });
  const kinds = lines.map((_, at) => ({ number: at + 1, isCode: false }));
  for (const { type, map } of tokens)
    if (type === 'fence' && map) for (const kind of kinds.slice(...map)) kind.isCode = true;
  tidyTables(kinds, lines, problems);
  const tidied = lines.join('\n');
  return tidied === written ? tokens : parse(tidied, { isPage: true }).tokens;
}

const plainTitleOf = (markdown: string) =>
  render(
    markdown,
    { isPage: false, findPicture: () => '', linkTags: () => ['', ''] },
    { isOneLine: true },
  ).plain.trim();

/** The problem for the first of some things that is past their limit. */
function pastLimit(items: { line: number }[], most: number, message: string): TextProblem[] {
  return items.length > most ? [{ line: items[most].line, message }] : [];
}

const refused = (title: string, problems: TextProblem[]): Editorial => ({
  title,
  summary: '',
  body: '',
  headings: [],
  programs: [],
  phrases: [],
  problems,
});

/** `untitled` is the title of a text that gives itself none. */
export function readEditorial(
  markdown: string,
  readFile: ReadFile,
  untitled = 'Untitled',
): Editorial {
  if (markdown.length > MOST_CHARACTERS) {
    const message = `This text is over the limit of ${grouped(MOST_CHARACTERS)} characters. Split it.`;
    return refused(untitled, [{ line: 1, message }]);
  }
  const written = linesOf(markdown);
  const frontMatter = frontMatterOf(written);
  const lines = written.fill('', 0, frontMatter.length);
  const problems: TextProblem[] = [];
  const tokens = tokensOf(lines, problems);
  const headings = tokens.flatMap((token, at) =>
    token.type === 'heading_open' && token.level === 0 && SLIDE_HEADINGS.includes(token.tag)
      ? [{ text: tokens[at + 1].content, line: lineOf(token) }]
      : [],
  );
  const topHeading = tokens[0]?.tag === 'h1' ? plainTitleOf(headings[0].text) : undefined;
  const title = plainTitleOf(frontMatter.title ?? '') || topHeading || untitled;
  if (topHeading === title) {
    lines.fill('', ...(tokens[0].map ?? [0, 0]));
    headings.shift();
  }

  const fences = fencesIn(tokens, lines, readFile, problems);
  const phrases = phrasesIn(tokens, problems);
  const most = EDITORIAL_LIMITS;
  const ofKind = (wanted: string) => fences.filter(({ kind }) => kind === wanted);
  const excess = [
    pastLimit(
      ofKind('program'),
      most.programs,
      `This is past the limit of ${most.programs} programs in a file. Split it.`,
    ),
    pastLimit(
      ofKind('input'),
      most.examples,
      `This is past the limit of ${most.examples} inputs in a file. Split it.`,
    ),
    pastLimit(
      ofKind('format'),
      most.programs,
      `This is past the limit of ${most.programs} formats in a file. Split it.`,
    ),
    pastLimit(
      phrases,
      most.phrases,
      `This is past the limit of ${most.phrases} phrases in a file. Split it.`,
    ),
  ].flat();
  if (excess.length > 0) return refused(title, excess);

  const lang = frontMatter.textOf('lang');
  const isLangValid = !!lang && LANGUAGE_TAG.test(lang);
  if (lang && !isLangValid)
    problems.push({
      line: linesOf(markdown).findIndex((line) => line.startsWith('lang:')) + 1,
      message: `${quote(lang)} is not a language’s code, such as ru or pt-BR.`,
    });
  const read = readPrograms(fences, title);
  return {
    title,
    summary: plainTitleOf(frontMatter.textOf('summary') ?? frontMatter.textOf('description') ?? ''),
    lang: isLangValid ? lang : undefined,
    body: lines.join('\n'),
    headings,
    programs: read.programs,
    phrases,
    problems: [...problems, ...read.problems],
  };
}
