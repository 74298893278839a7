/** An author's usual wrong solutions, as a link holds them. */
import * as v from 'valibot';
import { shortened } from '../base/text';
import { LIMITS } from '../program';
import { LANGUAGE_IDS, type Program } from '../trace/program-run';

export interface NamedMistake extends Program {
  name: string;
}

/** Any further mistakes are left out. */
const MOST_MISTAKES = 12;
const LONGEST_NAME = 100;

export const ProgramSchema = v.object({
  language: v.picklist(LANGUAGE_IDS),
  source: v.pipe(v.string(), v.maxLength(LIMITS.program)),
});

export const MistakeNameSchema = v.pipe(
  v.string(),
  v.transform((name) => shortened(name.replace(/[\s\p{Cc}]+/gu, ' ').trim(), LONGEST_NAME)),
  v.nonEmpty(),
);

export const MistakesSchema = v.pipe(
  v.array(v.object({ ...ProgramSchema.entries, name: MistakeNameSchema })),
  v.transform((mistakes) => mistakes.slice(0, MOST_MISTAKES)),
);

/** Gives `undefined` if the text is not a list of mistakes. */
export function readMistakes(text: string): NamedMistake[] | undefined {
  const schema = v.pipe(v.string(), v.parseJson(), MistakesSchema);
  const { success, output } = v.safeParse(schema, text || '[]');
  return success ? output : undefined;
}
