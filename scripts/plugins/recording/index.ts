/** What the build runs of the examples. It is one entry, so that Python starts only once. */
export { comparedModule } from './comparison.ts';
export { editorialModules } from './editorial.ts';
