import * as v from 'valibot';

/** Parses a stored text. Gives `undefined` if it is missing, is not JSON, or does not fit the schema. */
export function parseStored<Schema extends v.GenericSchema>(
  schema: Schema,
  text?: string,
): v.InferOutput<Schema> | undefined {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success) return undefined;
  const checked = v.safeParse(schema, json.output);
  return checked.success ? checked.output : undefined;
}

/** Where a text that cannot be read is copied, before its own key is written over. */
export const unreadableKeyOf = (key: string) => `chalktrace:unreadable:${key}`;
