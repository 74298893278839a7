/**
 * Lays the script's modules out one after another. A bundler wraps all that an `import()` reaches
 * in functions that start each other, which for the whole course weighs 28 kB gzipped.
 */
import type { Plugin } from 'vite';

/** An `import()` of one of our own modules, by a path that is written out. */
const OWN_DYNAMIC_IMPORT = /(?<![.\w])import\((["'](?:\.|\$lib|\/|[A-Z]:)[^"']*["'])\)/g;
/** Mediabunny warns as it starts if a host's page has it too, so it starts only for a film. */
const STAYS_DYNAMIC = /\/video["']$/;
/** See `src/embed/end-of-worker.ts`. */
const END_CALL = 'CHALKTRACE_END()';

export const oneScope = (): Plugin => ({
  name: 'chalktrace:one-scope',
  enforce: 'post',
  transform(source, id) {
    if (id.includes('/node_modules/')) return;
    const imports: string[] = [];
    const code = source.replace(OWN_DYNAMIC_IMPORT, (call, path: string) => {
      if (STAYS_DYNAMIC.test(path)) return call;
      const name = `eagerImport${imports.length}`;
      imports.push(`import * as ${name} from ${path};`);
      return `Promise.resolve(${name})`;
    });
    return imports.length > 0 ? { code: `${code}\n${imports.join('\n')}`, map: null } : undefined;
  },
  renderChunk(code) {
    if (!code.includes(END_CALL)) throw new Error(`The script has no ${END_CALL}.`);
    return { code: code.replace(END_CALL, 'return'), map: null };
  },
});
