import { expect, test } from 'vitest';
import { Drafts } from '../../features/drafts/drafts';
import { SmallStorage } from './places';
import { WorkStorage } from './work-storage.svelte';

const LONG = 'x'.repeat(900_000);
const full = () => new DOMException('', 'QuotaExceededError');

/** One browser's storage, which every page that is opened in it shares. */
function newBrowser() {
  const small = {};
  const large = new Map();
  const room = { small: 5_000_000, large: Infinity };
  const pages = [];
  Object.setPrototypeOf(small, {
    getItem: (key) => small[key] ?? null,
    removeItem: (key) => delete small[key],
    setItem(key, text) {
      if (Object.values({ ...small, [key]: text }).join('').length > room.small) throw full();
      small[key] = text;
    },
  });
  async function openPage({ isClosedAtOnce = false, whileWriting = () => {} } = {}) {
    const page = new WorkStorage({
      small: new SmallStorage(() => small),
      large: {
        read: async (key) => large.get(key),
        keys: async () => [...large.keys()],
        remove: async (key) => large.delete(key),
        async write(key, text) {
          if (isClosedAtOnce) await new Promise(() => {});
          whileWriting();
          if (text.length > room.large) throw full();
          large.set(key, text);
        },
      },
      announce: (key) => pages.forEach((other) => other === page || other.catchUp(key)),
      onwrite() {},
    });
    pages.push(page);
    await page.load('');
    return page;
  }
  return { small, large, room, openPage };
}
const settle = () => new Promise((resume) => setImmediate(resume));

test('far more is kept than the small storage holds, and that is left free', async () => {
  const { small, openPage } = newBrowser();
  const page = await openPage();
  for (let at = 0; at < 20; at += 1) expect(await page.write(`${at}`, LONG + at)).toBeUndefined();
  expect(Object.keys(small)).toEqual([]);
  const later = await openPage();
  expect(later.keys('')).toHaveLength(20);
  expect(later.read('19') === `${LONG}19`).toBe(true);
});

test('the last text written is the one kept, whatever the lengths before it', async () => {
  const { openPage } = newBrowser();
  const page = await openPage();
  for (const texts of [
    [LONG, 'short'],
    ['short', LONG + LONG, LONG],
    [LONG, LONG + LONG],
  ]) {
    await Promise.all(texts.map((text) => page.write('key', text)));
    expect((await openPage()).read('key').length).toBe(texts.at(-1).length);
  }
  page.write('key', LONG);
  await page.remove('key');
  expect([page.keys(''), (await openPage()).keys('')]).toEqual([[], []]);
});

test('a text that is written while a long one is being moved is the one kept', async () => {
  const { openPage } = newBrowser();
  const page = await openPage({ whileWriting: () => page.write('key', 'newer') });
  await page.write('key', LONG);
  expect((await openPage()).read('key').length).toBe('newer'.length);
});

test('a page that is closed in the middle of a write loses nothing', async () => {
  const { openPage } = newBrowser();
  const page = await openPage({ isClosedAtOnce: true });
  page.write('key', LONG);
  expect(page.hasUnsavedWork).toBe(false);
  page.write('longer', LONG + LONG);
  expect(page.hasUnsavedWork).toBe(true);
  expect((await openPage()).read('key').length).toBe(LONG.length);
});

test('what is refused is held, told of, and stored once there is room', async () => {
  const { room, openPage } = newBrowser();
  const page = await openPage();
  await page.write('old', 'text');
  Object.assign(room, { small: 4, large: 0 });
  expect(await page.write('new', 'mine')).toBe('full');
  expect([page.read('new'), page.failure, page.hasUnsavedWork]).toEqual(['mine', 'full', true]);
  await page.remove('old');
  expect([page.failure, page.hasUnsavedWork]).toEqual([undefined, false]);
  expect((await openPage()).read('new')).toBe('mine');
});

test('another tab sees a long text, and its removal', async () => {
  const { openPage } = newBrowser();
  const one = await openPage();
  const other = await openPage();
  await one.write('key', LONG);
  await settle();
  expect(other.read('key').length).toBe(LONG.length);
  await one.remove('key');
  await settle();
  expect(other.keys('')).toEqual([]);
});

test('drafts of version 1 open whole, and the long ones make room', async () => {
  const { small, openPage } = newBrowser();
  const released = [
    { scene: 'lecture', program: LONG, input: '', call: '', over: '', at: 3 },
    { scene: 'lab/table', program: 'a', input: LONG, call: 'f()', over: '1-a', at: 2 },
    { scene: 'lab/game', program: 'b', input: '', call: '', over: '', at: 1, lostInput: 7 },
  ];
  for (const draft of released)
    small[`chalktrace:draft:${draft.at}`] = JSON.stringify({ version: 1, ...draft });
  const expected = released.map((draft) => ({ ...draft, id: `${draft.at}` }));
  expect(new Drafts(await openPage()).all()).toEqual(expected);
  await settle();
  expect(Object.keys(small)).toEqual(['chalktrace:draft:1']);
  expect(new Drafts(await openPage()).all()).toEqual(expected);
});

test('a draft keeps a long input and its pictures, and two tabs keep both their changes', async () => {
  const { large, openPage } = newBrowser();
  const drafts = new Drafts(await openPage(), 'scene');
  const content = { program: 'a', input: LONG.repeat(7), call: '', pictures: { 'a.png': LONG } };
  const first = drafts.save(content, '');
  drafts.save({ ...content, program: 'b' }, '', first);
  drafts.save({ ...content, program: 'c' }, '', first);
  await settle();
  const later = new Drafts(await openPage(), 'scene');
  expect(
    later
      .all()
      .map(({ program, input, pictures }) => [program, input.length, pictures['a.png'].length]),
  ).toEqual(['c', 'b'].map((program) => [program, content.input.length, LONG.length]));
  for (const draft of later.all()) later.remove(draft);
  await settle();
  expect(large.size).toBe(0);
});
