/** Python, as a page knows it. `worker.ts` runs its programs. */
import type { Language } from '../../program';
import { callStillFits } from './source/call-fit';
import { checkRunsWithoutCall, suggestCall } from './source/calls';
import { programInFile } from './source/notebook';
import { tidyProgram, withoutComments } from './source/pasted-program';

const KEYWORDS =
  'and|as|assert|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield';

export const python: Language = {
  id: 'python',
  fileName: /\.(py[3w]?|ipynb)$/i,
  signs:
    /^[ \t\d.:|>]*((def|for|while|elif|class) .*:$|(from \w+ )?import \w[^;\n]*$|print\(.*\)$|\w[\w, ]*= .*input\(\)[^;\n]*$)/gm,
  sourceInFile: programInFile,
  tidy: tidyProgram,
  withoutComments,
  suggestCall,
  checkRunsWithoutCall,
  callStillFits,
  // The editor has a real parser, but that is too heavy to put in every copy of the course.
  tokenPattern: new RegExp(
    `(#.*)|("""[^]*?"""|'''[^]*?'''|"(?:\\\\.|[^"\\n])*"|'(?:\\\\.|[^'\\n])*'|\\b(?:\\d[\\w.]*|True|False|None)\\b)|\\b(${KEYWORDS})\\b|\\w+|[^\\w#"']+|[^]`,
    'g',
  ),
  runtimeFiles: {
    'worker.js': 10_000,
    'pyodide.asm.js': 1_250_000,
    'pyodide.asm.wasm': 9_600_000,
    'snapshot.bin': 2_700_000,
  },
  // The modules that most programs import are in the snapshot.
  lateFiles: ['python_stdlib.zip'],
};
