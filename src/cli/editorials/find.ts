/** Finds the Markdown files that make a site, and gives each its place in it. */
import { InputError } from '$lib/base/input-error';
import { hashOf } from '$lib/base/text';
import { SITE_ID } from '$lib/features/editorial/carried';
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const MOST_PAGES = 200;
const MOST_DEPTH = 4;
const MARKDOWN = /\.(md|markdown)$/i;
/** A folder's own page, by preference. */
const INDEX_NAMES = ['index', 'readme', 'text'];
const PASSED_OVER = /^[._]|^node_modules$/;

export interface FoundFile {
  /** As messages name it, and as it is opened. */
  file: string;
  id: string;
  /** Within the site: its own path, and its page's folder. */
  path: string;
  folder: string;
  /** Its title, if it gives itself none. */
  name: string;
}

export interface Found {
  /** A lone file, or a folder's index. A folder may have none. */
  opening?: FoundFile;
  others: FoundFile[];
  /** The folders that they are in. */
  directories: string[];
}

const stemOf = (path: string) => basename(path).replace(MARKDOWN, '');
const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Links are not followed, as they may lead out of the folder. */
function markdownIn(directory: string, prefix = '', paths: string[] = []): string[] {
  const entries = readdirSync(join(directory, prefix), { withFileTypes: true });
  for (const entry of entries.sort((first, second) => naturalOrder(first.name, second.name))) {
    if (PASSED_OVER.test(entry.name)) continue;
    const path = prefix + entry.name;
    if (entry.isFile() && MARKDOWN.test(path)) paths.push(path);
    if (entry.isDirectory() && path.split('/').length <= MOST_DEPTH)
      markdownIn(directory, `${path}/`, paths);
    if (paths.length > MOST_PAGES)
      throw new InputError(
        `${directory} is over the limit of ${MOST_PAGES} Markdown files. Split it.`,
      );
  }
  return paths;
}

/** An id is plain ASCII, so another name goes by its hash. */
function idOf(folder: string): string {
  const name = folder.slice(0, -1);
  return `${SITE_ID}/${/^[a-z\d-]{1,60}$/.test(name) ? name : `page_${hashOf(name).toString(36)}`}`;
}

export function findMarkdown(path: string): Found {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new InputError(`${path}: There is no such file or folder.`);
  if (!stats.isDirectory()) {
    const opening = {
      file: path,
      id: SITE_ID,
      path: basename(path),
      folder: '',
      name: stemOf(path),
    };
    return { opening, others: [], directories: [dirname(path)] };
  }
  const paths = markdownIn(path);
  if (paths.length === 0) throw new InputError(`${path} has no Markdown files.`);
  const parentOf = (one: string) => one.slice(0, one.lastIndexOf('/') + 1);
  const indexOf = (parent: string) =>
    INDEX_NAMES.map((name) =>
      paths.find((one) => parentOf(one) === parent && stemOf(one).toLowerCase() === name),
    ).find(Boolean);
  const files = new Map<string, FoundFile>();
  for (const one of paths) {
    const folder = indexOf(parentOf(one)) === one ? parentOf(one) : `${one.replace(MARKDOWN, '')}/`;
    const file = join(path, one);
    const other = files.get(folder.toLowerCase());
    if (other)
      throw new InputError(`${file} and ${other.file} would be the same page. Rename one.`);
    const id = folder ? idOf(folder) : SITE_ID;
    files.set(folder.toLowerCase(), {
      file,
      id,
      path: one,
      folder,
      name: basename(folder) || 'Editorials',
    });
  }
  return {
    opening: files.get(''),
    others: [...files.values()].filter(({ folder }) => folder),
    directories: [path, ...[...files.values()].map(({ file }) => dirname(file))],
  };
}
