import { fieldOf } from '$lib/scenes/field';
import { defineScene } from '$lib/stage/scene';
import { dieQuestions } from './questions';
import tracer from './tracer';
import View from './View.svelte';
import { narrateDie } from './words';

const examples = {
  'An ordinary die': '6',
  'A coin': '2',
  'Twenty faces': '20',
  'A pack of cards, one at a time': '52',
  'The most here': '100',
};

export default defineScene({
  tracer,
  View,
  narrate: narrateDie,
  field: fieldOf(
    { label: 'Faces', examples },
    { random: (random) => String(random.between(3, 12)) },
  ),
  seedLabel: 'Luck',
  isSeedInMenu: true,
  questions: dieQuestions,
  pace: 3500,
});
