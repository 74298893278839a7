import type { ProgramTrace, TableOptions } from '$lib/program';
import { programInputField } from '$lib/scenes/program/field';
import { listingOf, listingsBeforeRun } from '$lib/scenes/program/listing';
import { packing } from '$lib/scenes/program/packing';
import { tableScene } from '$lib/scenes/table/scene';
import { tracedAdapter } from '$lib/scenes/table/traced/adapter';
import { faultOf } from '$lib/scenes/table/traced/ending-words';
import type { OptionControl } from '$lib/stage/scene';
import examples from '../model/tables';
import Bar from './Bar.svelte';
import Editor from './Editor.svelte';
import tracer from './tracer';
import { tableMeaningOf } from './words';

/** A program with several tables gets a choice of which one to show. */
function controlsFor(
  { run, grid }: ProgramTrace,
  options: TableOptions,
): OptionControl<TableOptions>[] {
  if (run.tables.length < 2) return [];
  // The table on stage keeps the value that chose it, which may be empty or another of its names.
  const valueOf = (label: string, table: number) => (table === grid?.table ? options.table : label);
  const choices = Object.fromEntries(
    run.tables.map(({ label }, table) => [valueOf(label, table), `Table ${label}`]),
  );
  return [{ key: 'table', label: 'Table', choices, restart: () => ({}), playsOn: false }];
}

export default tableScene(tracer, {
  adapter: tracedAdapter(tableMeaningOf),
  Bar,
  Editor,
  field: programInputField('Input', examples),
  controlsFor,
  listings: (_, { run }) => [listingOf(run)],
  listingsBeforeRun,
  faultOf,
  printedBy: ({ run }) => run,
  packing,
  opensAt: 'opening',
  pace: 1500,
});
