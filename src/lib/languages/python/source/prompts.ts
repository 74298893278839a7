/** Turns a transcript of Python's prompt or IPython's into a program, by dropping the answers. */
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
const CALL_OR_ASSIGNMENT = /^[\p{L}_][\p{L}\w.]*\(|^[([*]*[\p{L}_][^=]*=|^["@]/u;

/** Makes a line print its value, as a prompt did. A line that is no whole expression is kept. */
export function wrapInPrint(line: string): string {
  const { text, code } = scan(line);
  const outsideBrackets = code.replace(/\(.*\)/, '').replace(/[=!<>]=/g, '');
  const isExpression = /^[^\s%!]/.test(code) && bracketsOpenedBy(code) === 0;
  if (!isExpression || STATEMENT.test(code) || /^print\b|[=;]/.test(outsideBrackets)) return line;
  const { length } = code.trimEnd();
  return `print(${text.slice(0, length)})${text.slice(length)}`;
}

function fromPythonPrompt(lines: string[], firstPrompt: number): string[] {
  const hasDots = lines.slice(firstPrompt).some((line) => /^\s*\.\.\. +\S/.test(line));
  const isSilent = !/\bprint\s*\(|\bstdout\b/.test(codeLinesOf(lines).join('\n'));
  const program = lines.slice(0, firstPrompt).map((line) => (BANNER.test(line) ? '' : line));
  /** The lines that have been typed since the last prompt, until its answer begins. */
  let typed: string[] = [];
  for (const line of lines.slice(firstPrompt)) {
    const isContinuation = typed.length > 0 && PYTHON_DOTS.test(line);
    if (PYTHON_PROMPT.test(line)) typed = [line.replace(PYTHON_PROMPT, '')];
    else if (isContinuation) typed.push(line.replace(PYTHON_DOTS, ''));
    else if (!hasDots && line.trim() && isUnfinished(typed)) typed.push(line);
    else {
      // If nothing prints, an answer can only be the value of the line above it.
      if (isSilent && typed.length === 1 && line.trim())
        program[program.length - 1] = wrapInPrint(typed[0]);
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

function fromNotebook(lines: string[], firstPrompt: number): string[] {
  const hasDots = lines.some((line) => NOTEBOOK_DOTS.test(line));
  const program = lines.map((line, index) =>
    index < firstPrompt && BANNER.test(line) ? '' : line,
  );
  let isAnswer = false;
  let lastTyped = firstPrompt;
  for (let index = firstPrompt; index < lines.length; index += 1) {
    const prompt = lines[index].match(NOTEBOOK_PROMPT) ?? lines[index].match(NOTEBOOK_DOTS);
    if (NOTEBOOK_ANSWER.test(lines[index])) program[lastTyped] = wrapInPrint(program[lastTyped]);
    // In a terminal all that was typed has a prompt. On a notebook's page only each cell has.
    isAnswer = !prompt && (isAnswer || hasDots || NOTEBOOK_ANSWER.test(lines[index]));
    program[index] = isAnswer ? '' : lines[index].slice(prompt?.[0].length);
    if (program[index].trim()) lastTyped = index;
  }
  if (hasDots) return program;
  // What a cell printed has no mark, but it does not read as code.
  const code = codeLinesOf(program);
  for (const index of statementStarts(code)) {
    const isCode =
      /^\s/.test(code[index]) ||
      [STATEMENT, CALL_OR_ASSIGNMENT, MAGIC].some((pattern) => pattern.test(code[index]));
    const isPrinted = index > firstPrompt && !isCode && !NOTEBOOK_PROMPT.test(lines[index]);
    if (isPrinted && bracketsOpenedBy(code[index]) === 0) program[index] = '';
  }
  return program;
}

export function withoutPrompts(lines: string[]): string[] {
  const code = codeLinesOf(lines);
  const starts = statementStarts(code);
  const pythonPrompt = starts.find((index) => PYTHON_PROMPT.test(code[index]));
  if (pythonPrompt !== undefined) return fromPythonPrompt(lines, pythonPrompt);
  // Where the program has a list of that name, `In [1]: int = 2` is an assignment.
  if (code.some((line) => /^\s*In\s*=/.test(line))) return lines;
  const notebookPrompt = starts.find((index) => NOTEBOOK_PROMPT.test(code[index]));
  return notebookPrompt === undefined ? lines : fromNotebook(lines, notebookPrompt);
}

/** Leaves out what speaks to the notebook or the shell, but keeps a statement that was being timed. */
export function withoutMagics(lines: string[]): string[] {
  const code = codeLinesOf(lines);
  const magics = new Set(statementStarts(code).filter((index) => MAGIC.test(code[index])));
  return lines.map((line, index) => {
    if (!magics.has(index)) return line;
    const indent = line.slice(0, line.search(/\S/));
    const timed = line.match(/^\s*%(?:time|timeit|prun)\s+(?:-[nr]\s*\d+\s+|-\w\s+)*(\S.*)/)?.[1];
    if (timed) return indent + timed;
    // An indented line may be all that its block holds.
    return indent ? `${indent}pass` : '';
  });
}
