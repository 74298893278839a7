/** What a program's text says about the Call that it takes. */
import { InputError } from '../../../base/input-error';

/** The first method of LeetCode's class that no other calls, with its name and its parameters. */
function entryMethodOf(source: string): RegExpMatchArray | undefined {
  const [body = ''] = source.match(/^class Solution\b[^]*/m) ?? [];
  const methods = [...body.matchAll(/def (?!_)(\w+)\(self\w*,?([^)]*)/g)];
  const isHelper = ({ 1: name, index }: RegExpExecArray, position: number) =>
    (body.slice(0, index) + body.slice(methods[position + 1]?.index ?? body.length)).includes(
      `self.${name}(`,
    );
  return methods.find((method, position) => !isHelper(method, position)) ?? methods.at(0);
}

/** A call of the method that LeetCode would call, or else of the program's last function. */
export function suggestCall(source: string): string | undefined {
  const method = entryMethodOf(source);
  const lastFunction = [...source.matchAll(/^def (\w+)\(([^)]*)/gm)].at(-1);
  const definition = method ?? lastFunction;
  if (!definition) return undefined;
  const [, name, parameters] = definition;
  const withoutTypeArguments = parameters.replace(/\[[^]*?\]+/g, '');
  const parameterNames = withoutTypeArguments.match(/(?<=^\s*|,\s*)\w+/g) ?? [];
  return `${method ? 'Solution().' : ''}${name}(${parameterNames.join(', ')})`;
}

/** Refuses a LeetCode class that the program never uses itself. */
export function checkRunsWithoutCall(source: string): void {
  if (!/^class Solution\b/m.test(source) || /(?<!class )\bSolution\s*[(.]/.test(source)) return;
  const example = suggestCall(source) ?? 'Solution().solve(5)';
  throw new InputError(
    `This class prints nothing by itself. Give a call with values to run it on, such as ${example}.`,
  );
}
