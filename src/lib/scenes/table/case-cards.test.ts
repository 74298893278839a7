import { expect, test } from 'vitest';
import { fitted } from './case-cards';

test.each([
  ['take it', 'take it'],
  ['take the item', 'take th…'],
  ['入れない場合', '入れな…'],
])('%j is cut to the width of eight Latin letters', (text, shown) => {
  expect(fitted(text, 80, 10)).toBe(shown);
});
