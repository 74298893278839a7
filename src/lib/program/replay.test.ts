import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { seeded } from '../base/random';
import { replayText } from './testing/replay-text';
import { scrambled } from './testing/scramble';
import { logFromText } from './testing/text-log';

const files = import.meta.glob('./testing/logs/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

describe.each(Object.entries(files))('%s', (_, file) => {
  const example = parse(file);
  const request = { language: 'cpp', kind: 'table', source: example.source, input: '' };

  test(example.about, () => {
    expect(replayText(logFromText(example), request)).toBe(example.expect);
  });

  test('It means the same with other neighbours.', () => {
    for (const seed of [1, 2, 3])
      expect(replayText(scrambled(logFromText(example), seeded(seed)), request)).toBe(
        example.expect,
      );
  });
});
