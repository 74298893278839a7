import { defineScene } from '$lib/stage/scene';
import cpp from '../listings/table.cpp?listing';
import python from '../listings/table.py?listing';
import tracer from '../model/tracers/table';
import { deckField, TABLE_PRESETS } from '../text/fields';
import { tableQuestions } from '../text/questions';
import { narrateTable } from '../text/table';
import View from '../view/Table.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateTable,
  field: deckField('8', 24, TABLE_PRESETS),
  controls: [
    { key: 'numbers', label: 'Numbers', choices: { fractions: 'Fractions', decimals: 'Decimals' } },
  ],
  listings: () => [cpp, python],
  questions: tableQuestions,
});
