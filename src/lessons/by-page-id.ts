/** Rekeys a glob over the lessons' folders: `./memory/text/table.md` becomes `memory/table`. */
export function byPageId<Module>(modules: Record<string, Module>): Map<string, Module> {
  return new Map(
    Object.entries(modules).map(([path, module]) => {
      const id = path.replace(/^\.\/([^/]+)\/.*\/([^/.]+)\.\w+$/, '$1/$2').toLowerCase();
      return [id.replace(/\/index$/, ''), module];
    }),
  );
}
