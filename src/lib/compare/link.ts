/** A link holds a comparison's texts under their own keys, or compressed together as `code`. */
import * as v from 'valibot';
import { packText, unpackText } from '../base/packed-text';
import { LIMITS } from '../program';
import { PARTS } from './contest';

/** Texts this short in all stay readable in their link. */
const LONGEST_PLAIN = 200;
/** Texts within their limits have no more bytes than this as JSON. */
const MOST_BYTES = 6 * PARTS.length * LIMITS.program;

const KeySchema = v.picklist([...PARTS, 'mistakes']);
const PackedSchema = v.pipe(v.string(), v.parseJson(), v.record(KeySchema, v.string()));

/** Changes the keys in place. */
export function packTexts(params: URLSearchParams): void {
  const texts = [...params].filter(([key]) => v.is(KeySchema, key));
  if (texts.map(([, text]) => text).join('').length <= LONGEST_PLAIN) return;
  for (const [key] of texts) params.delete(key);
  params.set('code', packText(JSON.stringify(Object.fromEntries(texts))));
}

/** Gives `undefined` if the packed texts are damaged. */
export function unpackTexts(params: URLSearchParams): URLSearchParams | undefined {
  const code = params.get('code');
  if (!code) return params;
  try {
    const texts = v.parse(PackedSchema, unpackText(code.slice(0, MOST_BYTES), MOST_BYTES));
    return new URLSearchParams([...Object.entries(texts), ...params]);
  } catch {
    return undefined;
  }
}
