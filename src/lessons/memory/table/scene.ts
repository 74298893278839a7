import { defineScene } from '$lib/stage/scene';
import cpp from '../listings/table.cpp?listing';
import python from '../listings/table.py?listing';
import tracer from './tracer';
import { deckField, TABLE_PRESETS } from '../words/fields';
import { tableQuestions } from './questions';
import { narrateTable } from './words';
import View from './View.svelte';

export default defineScene({
  tracer,
  View,
  narrate: narrateTable,
  field: deckField('8', 24, TABLE_PRESETS),
  controls: [
    { key: 'numbers', label: 'Numbers', choices: { fractions: 'Fractions', decimals: 'Decimals' } },
  ],
  listings: () => [cpp, python],
  foldsCode: true,
  hasTallFormula: true,
  questions: tableQuestions,
});
