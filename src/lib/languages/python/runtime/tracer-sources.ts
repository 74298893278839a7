/** The tracer's Python files, by name. */
const files = import.meta.glob<string>('../chalk/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const TRACER_SOURCES = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [path.slice(path.lastIndexOf('/') + 1), text]),
);
