/**
 * The one place that finds lessons and chapters. It reads the disk, so it runs in the build, which
 * hands what it finds to the site, the worker, the command and the tests.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFrontMatter } from './front-matter.ts';

/** The files that are found by their names. */
const PARTS = {
  pages: 'text.md',
  scenes: 'scene.ts',
  tracers: 'tracer.ts',
  tasks: 'tasks.ts',
  inserts: 'Insert.svelte',
  judges: 'judge.ts',
  lectures: 'lecture.md',
};
export type Part = keyof typeof PARTS;

/** A lesson's folders for what its chapters share. Every other folder is a page. */
const SHARED = ['model', 'figures', 'words', 'listings', 'testing'];
const ID = /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/;

export interface Catalogue {
  /** In the home page's order, each with its chapters' ids in theirs. One with practice is graded. */
  lessons: {
    id: string;
    title: string;
    chapters: string[];
    optional: string[];
    isGraded: boolean;
  }[];
  /** For each kind of file, the paths by page id: `memory`, or `memory/table`. */
  files: Record<Part, Record<string, string>>;
  /** The paths of the chapters that are one Markdown file each, by page id, in their order. */
  editorials: Record<string, string>;
}

const foldersIn = (folder: string) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();

/** The name that a file was surely meant to have: `Scene.ts`, `scenes.js` and `index.md` are slips. */
function meantBy(name: string): string | undefined {
  const stemOf = (one: string) => one.toLowerCase().replace(/s?\.\w+$/, '');
  if (name.endsWith('.md') && name !== PARTS.lectures) return PARTS.pages;
  return Object.values(PARTS).find((part) => stemOf(part) === stemOf(name));
}

function checkFolder(folder: string, id: string, names: string[]): void {
  if (!id.split('/').every((name) => ID.test(name)))
    throw new Error(`${folder} must be named in small letters, digits and hyphens.`);
  for (const name of names) {
    const meant = meantBy(name);
    if (meant && meant !== name) throw new Error(`${join(folder, name)} must be named ${meant}.`);
  }
  // A practice chapter has tasks where another has a tracer.
  const source = names.includes(PARTS.tasks) ? PARTS.tasks : PARTS.tracers;
  const hasStage = [PARTS.scenes, source, 'View.svelte'].some((one) => names.includes(one));
  const needed = [PARTS.pages, ...(hasStage ? [PARTS.scenes, source] : [])];
  const missing = needed.find((name) => !names.includes(name));
  if (missing) throw new Error(`${join(folder, missing)} is missing.`);
}

/** Whether a page says that its scene runs a reader's programs. */
export const runsPrograms = ({ files }: Catalogue, id: string) =>
  !!readFrontMatter(readFileSync(files.pages[id], 'utf8'), files.pages[id])[0].runsPrograms;

/** Throws, naming the file, if one is misnamed or missing. */
export function readCatalogue(root: string): Catalogue {
  const files: Catalogue['files'] = {
    pages: {},
    scenes: {},
    tracers: {},
    tasks: {},
    inserts: {},
    judges: {},
    lectures: {},
  };
  const editorials: Catalogue['editorials'] = {};
  function addPage(id: string) {
    const folder = join(root, id);
    const names = readdirSync(folder).filter(
      (name) => !Object.values(editorials).includes(join(folder, name)),
    );
    checkFolder(folder, id, names);
    for (const part of Object.keys(PARTS) as Part[])
      if (names.includes(PARTS[part])) files[part][id] = join(folder, PARTS[part]);
  }

  const lessons = foldersIn(root).map((id) => {
    const opening = join(root, id, PARTS.pages);
    if (!existsSync(opening)) checkFolder(join(root, id), id, readdirSync(join(root, id)));
    const [{ title, order = 0, chapters = [], optional = [] }] = readFrontMatter(
      readFileSync(opening, 'utf8'),
      opening,
    );
    for (const name of chapters) {
      const path = join(root, id, `${name}.md`);
      if (existsSync(path)) editorials[`${id}/${name}`] = path;
    }
    addPage(id);
    for (const name of foldersIn(join(root, id)))
      if (!SHARED.includes(name)) addPage(`${id}/${name}`);
    if (chapters.length === 0) throw new Error(`${opening} must list its chapters.`);
    const missing = chapters.find(
      (name) => !files.pages[`${id}/${name}`] && !editorials[`${id}/${name}`],
    );
    if (missing)
      throw new Error(
        `${join(root, id, missing, PARTS.pages)} is missing, and ${opening} lists it.`,
      );
    const unlisted = optional.find((name) => !chapters.includes(name));
    if (unlisted)
      throw new Error(
        `${opening} calls "${unlisted}" optional, but does not list it as a chapter.`,
      );
    const ids = chapters.map((name) => `${id}/${name}`);
    return {
      id,
      title,
      order,
      chapters: ids,
      optional: optional.map((name) => `${id}/${name}`),
      isGraded: ids.some((one) => one in files.tasks),
    };
  });
  return { lessons: lessons.sort((one, other) => one.order - other.order), files, editorials };
}
