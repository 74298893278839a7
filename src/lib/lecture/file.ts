import { packRun } from '../engines/python/packed';
import { withSetting } from '../share/snippets';
import type { Exchange } from '../trace/python';

/** The single file, set to open on a lecture, with the runs of any programs in it. */
export const lectureFile = (singleFile: string, markdown: string, exchanges: Exchange[]) =>
  withSetting(
    withSetting(singleFile, 'lecture', markdown),
    'run',
    exchanges.length > 0 ? packRun(exchanges) : '',
  );
