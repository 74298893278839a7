import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readCatalogue } from './catalogue';

const opening = (keys) => `---\ntitle: Coins\nsummary: Change.\n${keys}\n---\n`;
const LESSON = {
  'coin-change/text.md': opening('chapters: [fewest-coins]'),
  'coin-change/model/rules.ts': '',
  'coin-change/fewest-coins/text.md': '',
  'coin-change/fewest-coins/scene.ts': '',
  'coin-change/fewest-coins/tracer.ts': '',
};

function catalogueOf(changes) {
  const root = mkdtempSync(join(tmpdir(), 'chalktrace-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries({ ...LESSON, ...changes })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    if (text !== null) writeFileSync(join(root, name), text);
  }
  return readCatalogue(root);
}

test('finds a lesson and a chapter with hyphens in their names', () => {
  const { lessons, files } = catalogueOf({});
  expect(lessons).toMatchObject([{ id: 'coin-change', chapters: ['coin-change/fewest-coins'] }]);
  expect(Object.keys(files.pages)).toEqual(['coin-change', 'coin-change/fewest-coins']);
  expect(Object.keys(files.tracers)).toEqual(['coin-change/fewest-coins']);
});

test.each([
  [{ 'coin-change/fewest-coins/tracer.ts': null }, /fewest-coins.tracer\.ts is missing/],
  [{ 'coin-change/fewest-coins/text.md': null }, /fewest-coins.text\.md is missing/],
  [{ 'coin-change/fewest-coins/Scenes.js': '' }, /Scenes\.js must be named scene\.ts/],
  [{ 'coin-change/quiz/text.md': '', 'coin-change/quiz/tasks.ts': '' }, /scene\.ts is missing/],
  [{ 'coin-change/recap/index.md': '' }, /index\.md must be named text\.md/],
  [{ 'coin-change/Recap/text.md': '' }, /Recap must be named in small letters/],
  [{ 'coin-change/text.md': opening('chapters: [ways]') }, /ways.text\.md is missing/],
  [
    { 'coin-change/text.md': opening('chapters: [fewest-coins]\noptional: [ways]') },
    /calls "ways" optional/,
  ],
  [{ 'coin-change/text.md': opening('chapter: [ways]') }, /text\.md, at "chapter"/],
])('refuses %j by name', (changes, message) => {
  expect(() => catalogueOf(changes)).toThrow(message);
});
