/** What a program's text says about the Call that it takes. */

/** A call of the first method of LeetCode's class, or else of the program's last function. */
export function suggestCall(source: string): string | undefined {
  const method = source.match(/^class Solution\b[^]*?def (?!_)(\w+)\(self,?([^)]*)/m);
  const lastFunction = [...source.matchAll(/^def (\w+)\(([^)]*)/gm)].at(-1);
  const definition = method ?? lastFunction;
  if (!definition) return undefined;
  const [, name, parameters] = definition;
  const withoutTypeArguments = parameters.replace(/\[[^]*?\]+/g, '');
  const parameterNames = withoutTypeArguments.match(/(?<=^\s*|,\s*)\w+/g) ?? [];
  return `${method ? 'Solution().' : ''}${name}(${parameterNames.join(', ')})`;
}

/** Whether the program has a LeetCode class that it never uses itself. */
export const needsCall = (source: string) =>
  /^class Solution\b/m.test(source) && !/(?<!class )\bSolution\s*[(.]/.test(source);
