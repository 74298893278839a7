import type { Narration } from '$lib/stage/scene';
import { decimal, grouped } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import type { CostFrame, CostOptions } from './tracer';

export function narrateCost({ event, runs }: CostFrame, { passing }: CostOptions): Narration {
  const length = grouped(event.brackets);
  switch (event.type) {
    case 'string-read':
      return {
        caption: `The recursive solution makes one call for the whole string, and one more for each pair. Each row is a call. We will mark which of the ${length} characters it reads or copies.`,
        line: 'start',
      };
    case 'call-made': {
      const call =
        event.calls === 1
          ? 'Call 1 takes the whole string.'
          : `Bracket ${event.read} opens a pair, which starts call ${event.calls}.`;
      const cost =
        passing === 'value'
          ? `Passing by value gives it a copy of all ${length} characters, however few it will read. That makes ${event.copied} copied so far.`
          : 'Passing by reference only tells it where the string is, so nothing is copied.';
      return {
        caption: `${call} ${cost}`,
        cue: 'Where does the next call start, and how much does it copy?',
        line: 'call',
      };
    }
    case 'run-finished':
      return {
        caption:
          passing === 'value'
            ? `Either way, ${length} characters were read. By value, ${counted(event.calls, 'call')} also copied ${length} each, which is ${grouped(event.copied)} more, and ${grouped(event.read + event.copied)} in all. Next we make the string longer, and count again.`
            : `By reference, all ${counted(event.calls, 'call')} look at the one string. Each of its ${length} characters was read once, and nothing was copied: ${length} in all. Next we make the string longer, and count again.`,
        cue: 'The run is over. How many characters were read or copied in all, each way?',
        line: 'call',
      };
    case 'size-counted': {
      const before = runs[runs.length - 2];
      const growth = decimal((event.read + event.copied) / (before.read + before.copied), 1);
      return {
        caption: `Repeat the string until it has ${length} brackets, ${event.read / before.read} times as many as at the last point. By reference, the work grows by the same factor. By value it grows ${growth} times, to ${grouped(event.read + event.copied)} characters.`,
        cue: `Now ${length} brackets. By what factor does the work grow, each way?`,
        line: 'call',
      };
    }
  }
}
