/** What stands between the `---` lines at the top of a page. */
import * as v from 'valibot';
import { parse } from 'yaml';

/** YAML reads a bare `3` as a number. */
const words = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.nonEmpty());

const choice = v.strictObject({ text: words, why: words, right: v.optional(v.boolean(), false) });
const schema = v.strictObject({
  title: words,
  summary: words,
  check: v.optional(
    v.strictObject({
      ask: words,
      choices: v.pipe(
        v.array(choice),
        v.check(
          (choices) => choices.filter(({ right }) => right).length === 1,
          'Exactly one choice must be right',
        ),
      ),
    }),
  ),
  /** The page's tracer has a `prepare`, and so never records in the lessons' worker. */
  runsPrograms: v.optional(v.boolean()),
  /** The contest problem that a lesson solves, for its card on the home page and for the search. */
  problem: v.optional(words),
  order: v.optional(v.number()),
  chapters: v.optional(v.array(v.string())),
  /** Those of a lesson's chapters that a reader may skip. */
  optional: v.optional(v.array(v.string())),
  showcase: v.optional(v.string()),
});

export type FrontMatter = v.InferOutput<typeof schema>;

/** Splits a page's source. Throws an error that names the file and the key. */
export function readFrontMatter(source: string, file: string): [FrontMatter, body: string] {
  const [, head, body] = source.match(/^\ufeff?---\r?\n([^]*?)\r?\n---\r?\n([^]*)$/) ?? [];
  if (!head) throw new Error(`${file} must start with a title and a summary between "---" lines.`);
  const { success, output, issues } = v.safeParse(schema, parse(head));
  if (success) return [output, body];
  throw new Error(`${file}, at "${v.getDotPath(issues[0]) ?? 'the top'}": ${issues[0].message}.`);
}
