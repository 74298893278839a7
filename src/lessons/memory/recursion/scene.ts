import { defineScene, type Listing } from '$lib/stage/scene';
import cpp from '../listings/recursion.cpp?listing';
import python from '../listings/recursion.py?listing';
import tracer from './tracer';
import { deckField, TABLE_PRESETS } from '../words/fields';
import { narrateRecursion } from './words';
import View from './View.svelte';

/** The listing with one branch's guard, such as `p1`'s, made to let everything through. */
function without(listing: Listing, unguarded: string): Listing {
  const lines = listing.lines.map((line): Listing['lines'][number] => {
    if (!line.marks.includes(unguarded.replace('p', 'skip'))) return line;
    const text = line.tokens.map(([part]) => part).join('');
    const [always, comment] = listing.language === 'cpp' ? ['true', '//'] : ['True', '#'];
    const [test] = text.match(/\w > \d/) ?? [''];
    return {
      ...line,
      tokens: [[text.replace(test, always)], [`  ${comment} guard off: ${test}`, 'removed']],
    };
  });
  return { ...listing, lines };
}

export default defineScene({
  tracer,
  View,
  narrate: narrateRecursion,
  field: deckField('8', 16, TABLE_PRESETS),
  controls: [
    {
      key: 'unguarded',
      label: 'Guards',
      choices: {
        none: 'All guards on',
        p1: 'P1’s guard off',
        p2: 'P2’s guard off',
        p4: 'P4’s guard off',
      },
    },
  ],
  listings: ({ unguarded }) => [cpp, python].map((listing) => without(listing, unguarded)),
});
