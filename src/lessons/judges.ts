import type { Judge } from '$lib/trace/tracer';

const modules = import.meta.glob<Judge>('./*/model/judge.ts', { import: 'default', eager: true });

/** Each lesson's problem as its contest poses it, by lesson. */
export const judges = new Map(
  Object.entries(modules).map(([path, judge]) => [path.split('/')[1], judge]),
);
