/** The import rules. `docs/architecture.md` explains the layers. */

/** The folders of `src/lib`. Each may import from its own line and from the lines above it. */
const LAYERS = [
  ['base'],
  ['trace'],
  ['engines', 'inputs'],
  ['program'],
  ['languages'],
  ['ui', 'style', 'figures'],
  ['quiz', 'progress', 'check'],
  ['compare'],
  ['stage'],
  ['scenes'],
  ['features'],
];

const inLib = (folders) => `^src/lib/(${folders.join('|')})/`;
const TESTS = ['\\.test\\.ts$', '/testing/'];

/** Tests may import what they like, so the rule leaves them out. */
const forbid = (name, comment, from, to) => ({
  name,
  comment,
  severity: 'error',
  from: { ...from, pathNot: [...TESTS, from.pathNot ?? []].flat() },
  to,
});

const layerRules = LAYERS.map((folders, layer) =>
  forbid(
    `layer-of-${folders.join('-')}`,
    'A folder of lib imports only from its own layer and from those before it.',
    { path: inLib(folders) },
    { path: '^src/', pathNot: inLib(LAYERS.slice(0, layer + 1).flat()) },
  ),
);

const VIEWS_AND_WORDS = [
  '\\.svelte(\\.ts)?$',
  '^node_modules/svelte/',
  '/words(/|\\.ts$)',
  inLib(['ui', 'figures', 'stage', 'scenes', 'features']),
];

export default {
  forbidden: [
    ...layerRules,
    forbid(
      'folder-in-no-layer',
      'Every folder of lib has its place in LAYERS.',
      { path: '^src/lib/', pathNot: inLib(LAYERS.flat()) },
      {},
    ),
    {
      name: 'no-circle-of-folders',
      comment: 'Move what both folders need into a third, or pass it in as a prop.',
      severity: 'error',
      scope: 'folder',
      from: { path: '^src/lib/' },
      to: { circular: true },
    },
    forbid(
      'program-through-its-entry',
      'Import from lib/program/index.ts.',
      { pathNot: inLib(['program']) },
      { path: inLib(['program']), pathNot: '^src/lib/program/index\\.ts$' },
    ),
    forbid(
      'languages-through-their-entry',
      'Import from lib/languages/index.ts, or in Node from node.ts or from-source.ts beside it.',
      { pathNot: inLib(['languages']) },
      { path: inLib(['languages']), pathNot: '^src/lib/languages/(index|node|from-source)\\.ts$' },
    ),
    forbid(
      'models-draw-nothing',
      'A model is plain TypeScript, with no view and no captions.',
      {
        path: [
          inLib(['trace', 'engines', 'inputs', 'program', 'languages']),
          '^src/lessons/[^/]+/model/',
          '^src/lessons/[^/]+/[^/]+/(tracer|tasks)\\.ts$',
        ],
      },
      { path: VIEWS_AND_WORDS },
    ),
    forbid(
      'lessons-are-independent',
      'A lesson imports only from lib and from its own folder.',
      { path: '^src/lessons/([^/]+)/' },
      { path: '^src/', pathNot: ['^src/lib/', '^src/lessons/$1/'] },
    ),
    forbid(
      'chapters-are-independent',
      'Chapters share through the lesson’s model, figures and words. The checker shows the peel.',
      { path: '^src/lessons/([^/]+)/([^/]+)/' },
      {
        path: '^src/lessons/$1/',
        pathNot: [
          '^src/lessons/$1/($2|model|figures|words|listings)/',
          '/practice/scene\\.ts$',
          '/peel/(tracer\\.ts|words\\.ts|View\\.svelte)$',
        ],
      },
    ),
    forbid(
      'sveltekit-only-in-routes',
      'Everything outside routes also runs embedded, where there is no SvelteKit.',
      { pathNot: '^src/routes/' },
      { path: '^\\$app/' },
    ),
    forbid(
      'unresolved-import',
      'An import that cannot be found would escape every other rule.',
      {},
      { couldNotResolve: true, path: '^(\\.|\\$lib)', pathNot: '/\\$types$' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: TESTS },
    tsPreCompilationDeps: true,
    webpackConfig: { fileName: 'scripts/import-aliases.js' },
  },
};
