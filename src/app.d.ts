declare namespace App {
  interface PageState {
    readersKeys?: readonly string[];
  }
}

declare module '*?listing' {
  const listing: import('$lib/stage/scene').Listing;
  export default listing;
}

declare module '*?compared' {
  const recorded: import('$lib/compare/tracer').RecordedComparison;
  export default recorded;
}

declare module '*.css?lecture-faces';

// What `src/lessons/catalogue.ts` finds, by page id.
declare module 'catalogue:lessons' {
  const lessons: import('./lessons/catalogue').Catalogue['lessons'];
  export default lessons;
}
declare module 'pyodide/pyodide.asm.mjs' {
  const createModule: import('$lib/languages/from-source').InterpreterParts['createModule'];
  export default createModule;
}
declare module 'catalogue:pages' {
  const pages: Map<string, import('./lessons/written-page').WrittenPage>;
  export default pages;
}
declare module 'catalogue:scenes' {
  const scenes: Map<string, () => Promise<Omit<import('$lib/stage/scene').Scene, 'id'>>>;
  export default scenes;
}
declare module 'catalogue:inserts' {
  const inserts: Map<string, () => Promise<import('svelte').Component>>;
  export default inserts;
}
declare module 'catalogue:tracers' {
  const tracers: Map<string, import('$lib/trace/tracer').Tracer>;
  export default tracers;
}
declare module 'catalogue:tasks' {
  const tasks: Map<string, import('$lib/base/random').DrawTasks>;
  export default tasks;
}
declare module 'catalogue:lectures' {
  const lectures: Map<string, () => Promise<string>>;
  export default lectures;
}
declare module 'catalogue:judges' {
  const judges: Map<string, import('$lib/check/judge').Judge>;
  export default judges;
}
declare module 'catalogue:editorials' {
  const editorials: Map<string, import('$lib/features/editorial/recorded').RecordedEditorial>;
  export default editorials;
}
declare module 'catalogue:editorial-stages' {
  const editorials: Map<
    string,
    () => Promise<import('$lib/features/editorial/recorded').RecordedEditorial>
  >;
  export default editorials;
}
/** The solutions of those editorials, by their names. */
declare module 'catalogue:examples' {
  export const tables: Record<string, import('$lib/program').Example>;
  export const games: Record<string, import('$lib/program').Example>;
}
