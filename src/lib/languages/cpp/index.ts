/** C++, as a page knows it. `worker.ts` runs its programs. */
import type { Language } from '../../program';
import { callStillFits, checkRunsWithoutCall, suggestCall } from './source/calls';
import { tidyProgram, withoutComments } from './source/pasted-program';
import { TOKEN } from './source/scan';

export const cpp: Language = {
  id: 'cpp',
  fileName: /\.(c|cc|cpp|cxx|c\+\+)$/i,
  signs:
    /^[ \t\d.:|]*(#\s*include\s*[<"]|using namespace |public:|(signed|int\w*|void|bool|long|double|vector<.*>) \w+\(.*\)\s*\{)/gm,
  sourceInFile: (_, text) => text,
  tidy: tidyProgram,
  withoutComments,
  suggestCall,
  checkRunsWithoutCall,
  callStillFits,
  tokenPattern: TOKEN,
  runtimeFiles: {
    'worker.js': 700_000,
    'compiler-1.bin': 11_300_000,
    'compiler-2.bin': 11_300_000,
    'library-1.bin': 9_500_000,
    'library-2.bin': 9_500_000,
  },
  lateFiles: [],
  areFilesKept: true,
};
