import type { Tracer } from '$lib/trace/tracer';
import { byPageId } from './by-page-id';

/** Every scene's model, without its view. */
export const tracers = byPageId(
  import.meta.glob<Tracer>('./*/model/tracers/*.ts', { import: 'default', eager: true }),
);
