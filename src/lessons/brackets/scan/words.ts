import type { Narration } from '$lib/stage/scene';
import { grouped } from '$lib/base/numbers';
import type { ScanFrame, ScanOptions } from './tracer';
import { verdictOn } from '../words/values';

/** Each form of the solution has its own words for the same three things. */
const FORMS: Record<string, { start: string; open: string; close: string }> = {
  stack: {
    start:
      'The stack holds one number for each open level: the xor of the groups finished on it. At first there is only the outermost level, at 0.',
    open: 'Push a 0',
    close: 'Pop the inside',
  },
  recursive: {
    start:
      'One call of the function reads one level, and keeps in its own x the xor of the groups finished there. For an inside, it pauses and calls itself. The first call has the outermost level.',
    open: 'This call pauses, and a new one starts with its own x = 0',
    close: 'Take what the call returns',
  },
  oneline: {
    start:
      'g[d] holds the xor of the groups finished so far at depth d. It is the stack, kept in an array. We start at depth 0.',
    open: 'Step down, and clear that entry to 0',
    close: 'Step up from the inside',
  },
};

export function narrateScan({ event }: ScanFrame, options: ScanOptions): Narration {
  const words = FORMS[options.form];
  switch (event.type) {
    case 'scan-started':
      return { caption: words.start, formula: ['\\text{level} = 0'], line: 'start' };
    case 'pair-opened':
      return {
        caption: `The lit bracket, number ${grouped(event.position)}, opens a level at depth ${grouped(event.depth)}. ${words.open}, since nothing on that level is finished yet.`,
        formula: ['\\text{new level} = 0'],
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
        caption: `The lit bracket, number ${grouped(event.position)}, closes a group. ${words.close}, ${inside}, and add 1 for the pair: ${value}. Its neighbours so far came to ${before}, and ^= xors it in: ${before} xor ${value} = ${after}.`,
        formula: [
          '\\text{level} \\leftarrow \\text{level} \\oplus (\\text{inside} + 1)',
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
