/** What a program's text says about the Call that it takes. */
import { InputError } from '../../../base/input-error';
import { isEditOf } from '../../pasted/edits';
import { codeIn } from './scan';

const DEFINITION =
  /[\w>&*][\s&*]+(?!(?:if|for|while|switch)\b)(\w+)\s*\(([^()]*)\)\s*(?:const\s*)?\{/g;

const hasMain = (source: string) => /\bmain\b/.test(codeIn(source));

/** A call of the first function that no other calls, as LeetCode's method is. */
export function suggestCall(source: string): string | undefined {
  const [code] = codeIn(source).match(/\bclass Solution\b[^]*/) ?? [codeIn(source)];
  const definitions = hasMain(source) ? [] : [...code.matchAll(DEFINITION)];
  const isHelper = ({ 1: name, index }: RegExpExecArray, position: number) =>
    new RegExp(`\\b${name}\\s*\\(`).test(
      code.slice(0, index) + code.slice(definitions[position + 1]?.index ?? code.length),
    );
  const [, name, parameters] =
    definitions.find((one, position) => !isHelper(one, position)) ?? definitions[0] ?? [];
  return (
    name &&
    `${name}(${
      parameters
        .replace(/<[^]*?>+|\[.*?\]|=[^,]*/g, '')
        .match(/\w+(?=\s*(,|$))/g)
        ?.join(', ') ?? ''
    })`
  );
}

export function checkRunsWithoutCall(source: string): void {
  const example = /\bclass Solution\b/.test(source) && suggestCall(source);
  if (example)
    throw new InputError(
      `This class prints nothing by itself. Give a call with values to run it on, such as ${example}.`,
    );
}

/** `after` must be an edit of `before`, and still have all that the Call named in it. */
export function callStillFits(call: string, before: string, after: string): boolean {
  const namesIn = (text: string): string[] => codeIn(text).match(/[a-z_]\w*(?=\s*[(=,)])/gi) ?? [];
  const lost = namesIn(before).filter((name) => !after.includes(name));
  return isEditOf(before, after) && !namesIn(call).some((name) => lost.includes(name));
}
