import type { Narration } from '$lib/stage/scene';
import { grouped } from '$lib/base/numbers';
import type { ScanFrame, ScanOptions } from './tracer';
import { verdictOn } from '../words/values';

/** Each form of the solution has its own sentences for the same three things. */
const FORMS: Record<string, { start: string; open: string; close(inside: string): string }> = {
  stack: {
    start:
      'The stack holds one number for each open level: the xor of the groups finished on it. At first only the outermost level is open, and its number is 0.',
    open: 'No group on it is finished yet, so push a 0.',
    close: (inside) => `Pop the value of its inside, ${inside}.`,
  },
  recursive: {
    start:
      'Each call of the function reads one level, and keeps the xor of the groups finished there in its own variable, “value”. The first call reads the outermost level.',
    open: 'This call pauses, and a new call starts with its own value at 0.',
    close: (inside) => `The call for its inside returns ${inside}.`,
  },
  oneline: {
    start:
      'The array g has one entry for each depth: the xor of the groups finished so far on that level. We start at depth 0, where no pair is open.',
    open: 'No group on it is finished yet, so set that entry of g to 0.',
    close: (inside) => `The entry for its inside holds ${inside}.`,
  },
};

export function narrateScan({ event }: ScanFrame, options: ScanOptions): Narration {
  const words = FORMS[options.form];
  switch (event.type) {
    case 'scan-started':
      return { caption: words.start, formula: ['\\text{xor so far} = 0'], line: 'start' };
    case 'pair-opened':
      return {
        caption: `Bracket ${grouped(event.position)} opens a level at depth ${grouped(event.depth)}. ${words.open}`,
        formula: ['\\text{xor so far} = 0'],
        line: 'open',
      };
    case 'pair-closed': {
      const [inside, value, before, after] = [
        event.value - 1,
        event.value,
        event.before,
        event.after,
      ].map(grouped);
      return {
        caption: `Bracket ${grouped(event.position)} closes a group. ${words.close(inside)} The pair adds 1, which makes ${value}. The level around it held ${before}, and now holds ${before} xor ${value} = ${after}.`,
        formula: [
          '\\text{xor} \\leftarrow \\text{xor} \\oplus (\\text{inside} + 1)',
          `= ${event.before} \\oplus (${event.value - 1} + 1) = ${event.after}`,
        ],
        line: 'close',
      };
    }
    case 'winner-found':
      return {
        caption: `Every bracket was read once, and the outermost level holds ${grouped(event.grundy)}. ${verdictOn(event.grundy)}`,
        formula: [`g = ${event.grundy} \\;\\Rightarrow\\; \\text{${event.winner} wins}`],
        line: 'answer',
      };
  }
}
