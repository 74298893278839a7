/** The catalogue's modules for the chapters that are one Markdown file each. */
import { normalizePath } from 'vite';

const PARTS = ['editorials', 'editorial-stages', 'examples'] as const;
export type EditorialPart = (typeof PARTS)[number];

export const isEditorialPart = (part: string): part is EditorialPart =>
  PARTS.some((known) => known === part);

/** `src/app.d.ts` says what each holds. `paths` are the files, by page id. */
export function editorialsModule(
  part: EditorialPart,
  paths: Record<string, string>,
  isForScript: boolean,
): string {
  const query = part === 'examples' ? '?examples' : '?editorial';
  const files = Object.entries(paths).map(([id, path], at) => ({
    id,
    name: `file${at}`,
    path: JSON.stringify(normalizePath(path) + query),
  }));
  if (part === 'editorial-stages')
    return `export default new Map([${files.map(({ id, path }) => `['${id}', async () => (await import(${path})).default]`)}]);`;
  // In the script a chapter lies right after its examples, as its mistakes' logs compress well against theirs.
  const chapterOf = (path: string) =>
    isForScript ? `import ${path.replace(query, '?editorial')};` : '';
  const imports = files
    .map(({ name, path }) => `import ${name} from ${path}; ${chapterOf(path)}`)
    .join('');
  if (part === 'editorials')
    return `${imports} export default new Map([${files.map(({ id, name }) => `['${id}', ${name}]`)}]);`;
  const examplesOf = (kind: string) => `{${files.map(({ name }) => `...${name}.${kind}`)}}`;
  return `${imports} export const tables = ${examplesOf('table')}; export const games = ${examplesOf('game')};`;
}
