/** The tracer's Python files, by name. */
const files = import.meta.glob<string>('./chalk/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const CHALK = Object.fromEntries(
  Object.entries(files).map(([path, text]) => [path.slice(path.lastIndexOf('/') + 1), text]),
);
