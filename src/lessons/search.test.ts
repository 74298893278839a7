import { expect, test } from 'vitest';
import { searchIndexOf } from '$lib/features/course/search-index';
import { search } from '$lib/features/site/header/search';
import { lessons, pages } from './pages';

const index = searchIndexOf(lessons, pages);

test.each([
  ['STANDUP', 'page', 'memory'],
  ['stand-up', 'page', 'memory'],
  ['AMR16J', 'page', 'brackets'],
  [' amr 16j?', 'page', 'brackets'],
  ['bob vs atm', 'page', 'brackets'],
  ['mex', 'term', 'brackets/mex'],
  ['What is “MÉX”?', 'term', 'brackets/mex'],
  ['ｘｏｒ', 'term', 'brackets/nim'],
  ['nim', 'term', 'brackets/nim'],
  ['expected values', 'term', 'memory/branches'],
  ['DP', 'term', 'memory/table'],
  ['probabilities', 'term', 'memory/branches'],
  ['knapsack', 'page', 'classics/knapsack'],
])('%j first finds the %s that leads to %s', (query, kind, pageId) => {
  expect(search(index, query).found[0]).toMatchObject({ kind, pageId });
});

test.each(['Grundy', 'grun'])('%j leads to the chapter on Grundy numbers', (query) => {
  expect(search(index, query).found[0].pageId).toBe('brackets/mex');
});

test('a word that is only in a text finds that page as a mention', () => {
  const { found, mentions } = search(index, 'Levenshtein');
  expect([found, mentions.map(({ pageId }) => pageId)]).toEqual([[], ['classics/edit']]);
});

test.each(['', ' ?! ', '.*', 'zebra', 'mex zebra', 'katex', 'href'])(
  '%j finds nothing',
  (query) => {
    expect(search(index, query)).toEqual({ found: [], mentions: [] });
  },
);

test('every page is found by its title, and every term by its name', () => {
  expect(index.filter(({ kind }) => kind === 'page')).toHaveLength(pages.size);
  for (const entry of index) expect(search(index, entry.title).found).toContain(entry);
});

test('the index holds only the lessons that it is given', () => {
  const memoryAlone = searchIndexOf([{ ...lessons[0], extras: [] }], pages);
  expect(memoryAlone.filter(({ pageId }) => !pageId.startsWith('memory'))).toEqual([]);
  expect(memoryAlone.map(({ pageId }) => pageId)).not.toContain('memory/teacher');
});
