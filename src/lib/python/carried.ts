import { isSameOrder } from '../engines/python/order';
import { unpackRun } from '../engines/python/packed';
import type { Exchange } from '../trace/python';
import { Refusal } from '../trace/refusal';
import type { Python } from '.';

function opened(packed: string) {
  try {
    return unpackRun(packed);
  } catch {
    throw new Refusal('The run that this file carries is damaged. Download the file again.');
  }
}

/** A Python that answers from the run which a file carries, where it can. */
export function carrying(packed: string, python: Python): Python {
  let carried: Exchange[] | undefined;
  return {
    ...python,
    async run(order, watching) {
      carried ??= packed ? opened(packed) : [];
      const known = carried.find((exchange) => isSameOrder(exchange.order, order));
      return known ? known.reply : python.run(order, watching);
    },
  };
}
