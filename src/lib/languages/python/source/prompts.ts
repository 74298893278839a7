/** Makes a program of a session with Python's prompt or IPython's: what was typed, without the answers. */
import { bracketsOpenedBy, codeLinesOf, MAGIC, scan, statementStarts } from './scan';

const PYTHON_PROMPT = /^\s*>>> ?/;
const NOTEBOOK_PROMPT = /^\s*(In\s\[[\d\s*]*\]:\s?|\[[\d *]+\]:\s*$)/;
const PYTHON_DOTS = /^\s*\.\.\.( |$)/;
const NOTEBOOK_DOTS = /^\s*\.{3,}:( |$)/;
const NOTEBOOK_ANSWER = /^\s*Out\s?\[\d+\]:/;
const BANNER = /^(I?Python \d|Type ["']|\[(GCC|Clang)|\S*[$%>] i?py(thon)?[\d.]*\s*$)/;

const STATEMENT =
  /^(assert|async|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|pass|raise|return|try|while|with)\b/;
/** A name or an element, and then a call or an assignment. */
const ACTION = /^[\p{L}_][\p{L}\w.]*\(|^[([*]*[\p{L}_][^=]*=|^["@]/u;

/** The line made to print its value, as a prompt did. A line that is no whole expression stays. */
export function printing(line: string): string {
  const { text, code } = scan(line);
  const outside = code.replace(/\(.*\)/, '').replace(/[=!<>]=/g, '');
  const isExpression = /^[^\s%!]/.test(code) && bracketsOpenedBy(code) === 0;
  if (!isExpression || STATEMENT.test(code) || /^print\b|[=;]/.test(outside)) return line;
  const { length } = code.trimEnd();
  return `print(${text.slice(0, length)})${text.slice(length)}`;
}

function fromPythonPrompt(lines: string[], first: number): string[] {
  const hasDots = lines.slice(first).some((line) => /^\s*\.\.\. +\S/.test(line));
  const isSilent = !/\bprint\s*\(|\bstdout\b/.test(codeLinesOf(lines).join('\n'));
  const program = lines.slice(0, first).map((line) => (BANNER.test(line) ? '' : line));
  /** The lines that have been typed since the last prompt, until its answer begins. */
  let typed: string[] = [];
  for (const line of lines.slice(first)) {
    const dots = typed.length > 0 && PYTHON_DOTS.test(line);
    if (PYTHON_PROMPT.test(line)) typed = [line.replace(PYTHON_PROMPT, '')];
    else if (dots) typed.push(line.replace(PYTHON_DOTS, ''));
    else if (!hasDots && line.trim() && isUnfinished(typed)) typed.push(line);
    else {
      // If nothing prints, an answer can only be the value of the line above it.
      if (isSilent && typed.length === 1 && line.trim())
        program[program.length - 1] = printing(typed[0]);
      typed = [];
    }
    program.push(typed.at(-1) ?? '');
  }
  return program;
}

/** IDLE shows no dots before the further lines of a block or a bracket. */
function isUnfinished(typed: string[]): boolean {
  const code = codeLinesOf(typed);
  return /^@|:\s*$/.test(code[0]) || bracketsOpenedBy(code.join('')) > 0;
}

function fromNotebook(lines: string[], first: number): string[] {
  const hasDots = lines.some((line) => NOTEBOOK_DOTS.test(line));
  const program = lines.map((line, at) => (at < first && BANNER.test(line) ? '' : line));
  let isAnswer = false;
  let lastTyped = first;
  for (let at = first; at < lines.length; at += 1) {
    const prompt = lines[at].match(NOTEBOOK_PROMPT) ?? lines[at].match(NOTEBOOK_DOTS);
    if (NOTEBOOK_ANSWER.test(lines[at])) program[lastTyped] = printing(program[lastTyped]);
    // In a terminal all that was typed has a prompt. On a notebook's page only each cell has.
    isAnswer = !prompt && (isAnswer || hasDots || NOTEBOOK_ANSWER.test(lines[at]));
    program[at] = isAnswer ? '' : lines[at].slice(prompt?.[0].length);
    if (program[at].trim()) lastTyped = at;
  }
  if (hasDots) return program;
  // What a cell printed has no mark, but it does not read as code.
  const code = codeLinesOf(program);
  for (const at of statementStarts(code)) {
    const isCode =
      /^\s/.test(code[at]) || [STATEMENT, ACTION, MAGIC].some((sign) => sign.test(code[at]));
    const isPrinted = at > first && !isCode && !NOTEBOOK_PROMPT.test(lines[at]);
    if (isPrinted && bracketsOpenedBy(code[at]) === 0) program[at] = '';
  }
  return program;
}

export function withoutPrompts(lines: string[]): string[] {
  const code = codeLinesOf(lines);
  const starts = statementStarts(code);
  const python = starts.find((at) => PYTHON_PROMPT.test(code[at]));
  if (python !== undefined) return fromPythonPrompt(lines, python);
  // Where the program has a list of that name, `In [1]: int = 2` is an assignment.
  if (code.some((line) => /^\s*In\s*=/.test(line))) return lines;
  const notebook = starts.find((at) => NOTEBOOK_PROMPT.test(code[at]));
  return notebook === undefined ? lines : fromNotebook(lines, notebook);
}

/** Leaves out what speaks to the notebook or the shell, but keeps a statement that was being timed. */
export function withoutMagics(lines: string[]): string[] {
  const code = codeLinesOf(lines);
  const magics = new Set(statementStarts(code).filter((at) => MAGIC.test(code[at])));
  return lines.map((line, at) => {
    if (!magics.has(at)) return line;
    const indent = line.slice(0, line.search(/\S/));
    const timed = line.match(/^\s*%(?:time|timeit|prun)\s+(?:-[nr]\s*\d+\s+|-\w\s+)*(\S.*)/)?.[1];
    return timed ? indent + timed : indent && `${indent}pass`;
  });
}
