import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import rowText from '../testing/logs/row.yaml?raw';
import { logFromText } from '../testing/text-log';
import { HeadSchema, LOG_VERSION, LogSchema } from './contract';
import { ROLES, SiteSchema } from './site';
import { readLog, UNREADABLE } from './read-log';

const log = logFromText(parse(rowText));

function withHead(change) {
  const head = JSON.parse(log.head);
  change(head);
  return { ...log, head: JSON.stringify(head) };
}

test('a log of another version is refused, with the remedy', () => {
  expect(readLog(log, 'cpp').output).toBe('3');
  expect(() => readLog({ ...log, version: LOG_VERSION + 1 }, 'cpp')).toThrow(
    /“cpp” folder beside it are from different releases/,
  );
});

test.each([
  ['a head that is no JSON', { ...log, head: '{' }],
  ['a short column', { ...log, keys: log.keys.subarray(1) }],
  ['a short initial column', { ...log, initialValues: log.initialValues.subarray(1) }],
  ['a record at no site', { ...log, sites: log.sites.map(() => -99) }],
  ['an unknown role', withHead((head) => (head.sites[1].role = 'teleport'))],
  ['a site that names no site', withHead((head) => (head.sites[1].rowSite = 99))],
  ['a loop that is no site', withHead((head) => (head.sites[1].loops = [99]))],
  ['cells past the initial columns', withHead((head) => (head.containers.initialCounts[0] = 99))],
])('%s is refused', (_, damaged) => {
  expect(() => readLog(damaged, 'cpp')).toThrow(UNREADABLE);
});

test('a lost run is blamed on its own language', () => {
  expect(() => readLog({ lost: 'crash' }, 'cpp')).toThrow('The program brought C++ down');
});

test('docs/log.md names the version, and every role and field', () => {
  const page = readFileSync('docs/log.md', 'utf8');
  const fields = [LogSchema, HeadSchema, SiteSchema].flatMap(({ entries }) => Object.keys(entries));
  expect(page).toContain(`version ${LOG_VERSION}`);
  expect([...ROLES, ...fields].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
