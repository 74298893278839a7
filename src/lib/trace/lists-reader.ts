/** Input that is a few named lists of whole numbers, such as `room 7; weights 1 3 4`. */
import { grouped, listed, range } from '../base/numbers';
import { counted } from './numbers';
import { quote, InputError } from '../base/input-error';
import { plain } from '../base/text';
import type { Reader } from './tracer';

export interface ListRule<Name> {
  /** 0, unless given. */
  least?: number;
  most: number;
  /** The most numbers that it may have, or the earlier list that it is as long as. 1, unless given. */
  length?: number | Name;
}

/** A list may leave out its name if it comes in its turn. Semicolons and lines part the lists. */
export function listsReader<Name extends string>(
  rules: Record<Name, ListRule<NoInfer<Name>>>,
): Reader<Record<Name, number[]>> {
  const names = Object.keys(rules) as Name[];
  type Lists = Record<Name, number[]>;
  const listsOf = (make: (name: Name) => number[]) =>
    Object.fromEntries(names.map((name) => [name, make(name)])) as Lists;
  const spell = (lists: Lists) =>
    names.map((name) => `${name} ${lists[name].join(' ')}`).join('; ');

  function read(text: string): Lists[] {
    const lists = listsOf(() => []);
    let name: Name | undefined;
    for (const { 0: word, index: at } of plain(text).matchAll(/[;\r\n]|[^\s,;:="'()[\]{}]+/g)) {
      const span = { at, length: word.length };
      const named = names.find((one) => one.toLowerCase() === word.toLowerCase());
      if (named || /[;\r\n]/.test(word)) {
        if (named || (name && lists[name].length > 0)) name = named;
        continue;
      }
      if (!/^-?\d+$/.test(word))
        throw new InputError(
          `${quote(word)} is not a whole number. Type the ${listed(names)}.`,
          span,
        );
      name ??= names.find((one) => lists[one].length === 0);
      if (!name)
        throw new InputError(`This is more than the ${listed(names)}. Leave it out.`, span);
      const { least = 0, most, length = 1 } = rules[name];
      if (+word < least || +word > most)
        throw new InputError(
          `The limit for the ${name} is ${grouped(least)} to ${grouped(most)}.`,
          span,
        );
      if (typeof length === 'number' && lists[name].length === length)
        throw new InputError(`The limit for the ${name} is ${counted(length, 'number')}.`, span);
      lists[name].push(Number(word));
    }
    for (const one of names) {
      const { length } = rules[one];
      if (lists[one].length === 0)
        throw new InputError(`Type the ${one}: a name, then whole numbers.`);
      if (typeof length === 'string' && lists[one].length !== lists[length].length)
        throw new InputError(
          `Type as many ${one} as ${length}: ${lists[length].length}, not ${lists[one].length}.`,
        );
    }
    return [lists];
  }

  return {
    read,
    describe: spell,
    random(random) {
      const lists = listsOf(() => []);
      for (const name of names) {
        const { least = 0, most, length = 1 } = rules[name];
        const count = typeof length === 'number' ? Math.ceil(length / 2) : lists[length].length;
        lists[name] = range(1, count).map(() => random.between(least, Math.min(most, least + 9)));
      }
      return spell(lists);
    },
  };
}
