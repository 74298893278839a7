import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runListing } from '$lib/testing/programs';
import { seeded } from '$lib/base/random';
import { grundyOf, winnerOf } from '../model/forest';
import { randomString, stalk } from '../model/generate';
import { stringsUpTo } from '../testing/oracle';

const listings = readdirSync(import.meta.dirname).filter((name) => /\.(cpp|py)$/.test(name));
const small = stringsUpTo(7).slice(1);
/** A string beside the pile that it equals is lost, so a winner is enough to check a value. */
const balanced = small.map((text) => text + stalk(grundyOf(text)));
const large = randomString(100_000, seeded(1));

test.for(listings)('%s agrees with the solver', (name, context) => {
  const strings = [...small, ...balanced];
  if (/^(stack|oneline)/.test(name)) strings.push(stalk(500_000), large + stalk(grundyOf(large)));
  const input = [strings.length, ...strings, ''].join('\n');
  const lines = runListing(context, join(import.meta.dirname, name), input);
  expect(lines).toEqual(strings.map(grundyOf).map(winnerOf));
});
