import { LANGUAGES, languageWithId } from '../../languages';
import { languageOf, LIMITS } from '../../program';
import type { Listing } from '../../stage/scene';
import type { Program } from '../../trace/program-run';

/** What each group of a language's `tokenPattern` matches. */
const TOKEN_KINDS = ['comment', 'literal', 'keyword'];

/** A program's lines, cut into tokens. Each line's mark is its number. */
export function colouredLines({ language, source }: Program): Listing['lines'] {
  const lines: Listing['lines'] = [{ tokens: [], marks: ['1'] }];
  for (const [whole, ...groups] of source.matchAll(languageWithId(language).tokenPattern)) {
    const kind: string | undefined = TOKEN_KINDS[groups.findIndex(Boolean)];
    for (const [at, text] of whole.split('\n').entries()) {
      if (at > 0) lines.push({ tokens: [], marks: [`${lines.length + 1}`] });
      const { tokens } = lines[lines.length - 1];
      // Neighbouring tokens of one kind are joined. A token is its text and then its kind.
      const last = tokens.at(-1);
      if (last && last[1] === kind) last[0] += text;
      else tokens.push([text, kind]);
    }
  }
  return lines;
}

/** The reader's program for the code pane. The pane is narrow, so indents are halved. */
export function listingOf({ language, source }: Program): Listing {
  const narrowed = source
    .replaceAll('\t', '    ')
    .replace(/^ +/gm, (indent) => indent.slice(Math.floor(indent.length / 2)));
  const lines = colouredLines({ language, source: narrowed });
  return { file: 'the program', language, lines, isOwn: true };
}

/** A program that has no run may have been refused for its length, so it is cut at the limit. */
export const listingsBeforeRun = ({ program, language }: { program: string; language?: string }) =>
  program.trim()
    ? [
        listingOf({
          language: languageOf(LANGUAGES, program, language).id,
          source: program.slice(0, LIMITS.program),
        }),
      ]
    : undefined;
