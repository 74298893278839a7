/** Reads a site's Markdown files, with the pictures and the programs beside them. */
import { decode } from '$lib/base/decode';
import { InputError } from '$lib/base/input-error';
import { withUnixLineEnds } from '$lib/base/text';
import { SITE_ID, type SiteEntry } from '$lib/features/editorial/carried';
import { editorialPage, pageFinderFor } from '$lib/features/editorial/page/page';
import {
  EDITORIAL_LIMITS,
  FILE_TOO_LARGE,
  type Editorial,
} from '$lib/features/editorial/text/editorial';
import { readEditorial } from '$lib/features/editorial/text/read';
import type { TextProblem } from '$lib/features/markdown/problem';
import { frontMatterOf } from '$lib/features/markdown/settings';
import { linesOf, type DocumentSource } from '$lib/features/markdown/source';
import { dirname } from 'node:path';
import { picturesIn, readBeside } from '../own-folder';
import { readText } from '../streams';
import { findMarkdown, type FoundFile } from './find';

export interface ReadPage {
  file: string;
  entry: SiteEntry;
  source: DocumentSource;
  editorial: Editorial;
  /** All that is wrong with its text, before any program is run. */
  problems: TextProblem[];
}

function checkFileSize(bytes: number): void {
  if (bytes > EDITORIAL_LIMITS.fileBytes) throw new InputError(FILE_TOO_LARGE);
}

function readPage(found: FoundFile, markdown: string, all: FoundFile[]): ReadPage {
  const { file, id, path, folder, name } = found;
  const files: Record<string, string> = {};
  function readFile(named: string): string {
    files[named] = decode(readBeside(dirname(file), named, checkFileSize));
    return files[named];
  }
  const editorial = readEditorial(markdown, readFile, name);
  const { findPicture, pictures } = picturesIn(dirname(file));
  const { problems } = editorialPage(editorial, {
    id,
    findPicture,
    pageOfFile: pageFinderFor(path, all),
  });
  const { title, summary } = editorial;
  return {
    file,
    entry: { id, title, summary, path, folder },
    source: { markdown, pictures, files },
    editorial,
    problems: [...editorial.problems, ...problems],
  };
}

async function markdownOf(file: string): Promise<string> {
  const markdown = withUnixLineEnds(await readText(file));
  if (markdown.includes('\0')) throw new InputError(`${file}: This is not Markdown.`);
  return markdown;
}

/** The opening page comes first. Then come those that it lists as `chapters`, and the rest by name. */
export async function readSite(path: string): Promise<ReadPage[]> {
  const { opening, others } = findMarkdown(path);
  const first = opening ?? {
    file: path,
    id: SITE_ID,
    path: 'index.md',
    folder: '',
    name: 'Editorials',
  };
  const all = [first, ...others];
  const openingText = opening ? await markdownOf(opening.file) : '';
  const chapters = frontMatterOf(linesOf(openingText)).listOf('chapters');
  function placeOf({ path: own, folder }: FoundFile): number {
    const at = chapters.findIndex((name) => name === own || `${name}/` === folder);
    return at < 0 ? chapters.length : at;
  }
  const pages = [readPage(first, openingText, all)];
  for (const found of others.toSorted((one, other) => placeOf(one) - placeOf(other)))
    pages.push(readPage(found, await markdownOf(found.file), all));
  return pages;
}
