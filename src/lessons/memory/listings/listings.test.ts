import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runListing } from '$lib/testing/programs';
import { expectedMoves } from '../model/solve-table';

const GRIDS = ['1 2', '2 2', '2 3', '2 4', '4 4', '4 13', '6', '50 50'];
const listings = readdirSync(import.meta.dirname).filter((name) => /\.(cpp|py)$/.test(name));

test.for(listings)('%s agrees with the solver', (name, context) => {
  const input = [GRIDS.length, ...GRIDS, ''].join('\n');
  const lines = runListing(context, join(import.meta.dirname, name), input);
  const decks = GRIDS.map((grid) => grid.split(' ').reduce((cards, side) => cards * side, 1));
  expect(lines.map(Number)).toEqual(expectedMoves(decks).map((moves) => expect.closeTo(moves, 8)));
});
