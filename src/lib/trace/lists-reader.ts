/** Input that is a few named lists of whole numbers, such as `room 7; weights 1 3 4`. */
import { grouped, listed, range } from '../base/numbers';
import { counted } from './numbers';
import { quote, InputError } from '../base/input-error';
import { seeded, type Random } from '../base/random';
import { plain } from '../base/text';
import type { Reader } from './tracer';

export interface ListRule<Name> {
  /** The smallest number allowed. The default is 0. */
  least?: number;
  most: number;
  /** The most numbers that the list may have (by default 1), or an earlier list that it must be as long as. */
  length?: number | Name;
}

/**
 * A list may leave out its name if it comes in its turn. Semicolons and lines part the lists.
 * `request` is the sentence that says what to type, in place of one that is made from the rules.
 */
export function listsReader<Name extends string>(
  rules: Record<Name, ListRule<NoInfer<Name>>>,
  request?: string,
): Reader<Record<Name, number[]>> {
  const names = Object.keys(rules) as Name[];
  type Lists = Record<Name, number[]>;
  const listsOf = (make: (name: Name) => number[]) =>
    Object.fromEntries(names.map((name) => [name, make(name)])) as Lists;
  const spell = (lists: Lists) =>
    names.map((name) => `${name} ${lists[name].join(' ')}`).join('; ');

  function draw(random: Random): string {
    const lists = listsOf(() => []);
    for (const name of names) {
      const { least = 0, most, length = 1 } = rules[name];
      const count = typeof length === 'number' ? Math.ceil(length / 2) : lists[length].length;
      lists[name] = range(1, count).map(() => random.between(least, Math.min(most, least + 9)));
    }
    return spell(lists);
  }
  const example = draw(seeded(1));
  const whatToType = request ?? `Type the ${listed(names)}, such as ${example}.`;

  function read(text: string): Lists[] {
    const lists = listsOf(() => []);
    let name: Name | undefined;
    for (const { 0: word, index: at } of plain(text).matchAll(/[;\r\n]|[^\s,;:="'()[\]{}]+/g)) {
      const span = { at, length: word.length };
      const named = names.find((listName) => listName.toLowerCase() === word.toLowerCase());
      if (named) {
        name = named;
        continue;
      }
      if (/[;\r\n]/.test(word)) {
        // A list's numbers may start on the line after its name.
        if (name && lists[name].length > 0) name = undefined;
        continue;
      }
      if (!/^-?\d+$/.test(word))
        throw new InputError(`${quote(word)} is not a whole number. ${whatToType}`, span);
      name ??= names.find((listName) => lists[listName].length === 0);
      if (!name)
        throw new InputError(`This is more than the ${listed(names)}. Leave it out.`, span);
      const { least = 0, most, length = 1 } = rules[name];
      const value = Number(word);
      if (value < least || value > most)
        throw new InputError(
          `The limit for the ${name} is ${grouped(least)} to ${grouped(most)}.`,
          span,
        );
      if (typeof length === 'number' && lists[name].length === length)
        throw new InputError(`The limit for the ${name} is ${counted(length, 'number')}.`, span);
      lists[name].push(value);
    }
    if (names.every((listName) => lists[listName].length === 0)) throw new InputError(whatToType);
    for (const listName of names) {
      const { length } = rules[listName];
      if (lists[listName].length === 0)
        throw new InputError(
          `Type the ${listName} too. A whole input has every list, such as ${example}.`,
        );
      if (typeof length === 'string' && lists[listName].length !== lists[length].length)
        throw new InputError(
          `Type as many ${listName} as ${length}: ${lists[length].length}, not ${lists[listName].length}.`,
        );
    }
    return [lists];
  }

  return { read, describe: spell, random: draw };
}
