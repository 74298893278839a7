import { LIMITS } from '../../program';
import { packText, unpackText } from '../../base/packed-text';
import type { Packing } from '../../stage/scene';

/** A program this short stays readable in its link. */
const LONGEST_PLAIN = 200;
/** A program within the length limit has no more bytes than this, whether as UTF-8 or packed. */
const MOST_BYTES = 4 * LIMITS.program + 4;

/** A link holds a program as `program`, or compressed as `code`. */
export const packing: Packing = {
  // An empty program would mean the example.
  blank: { program: ' ' },
  pack(params) {
    const program = params.get('program') ?? '';
    if (program.length <= LONGEST_PLAIN) return;
    params.delete('program');
    params.set('code', packText(program));
  },
  unpack(params) {
    const code = params.get('code');
    if (!code) return params;
    try {
      const program = unpackText(code.slice(0, MOST_BYTES), MOST_BYTES);
      return new URLSearchParams([['program', program], ...params]);
    } catch {
      return undefined;
    }
  },
};
