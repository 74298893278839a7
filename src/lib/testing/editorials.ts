import { proofread } from '../features/editorial/proofread/proofread';
import { Runs } from '../features/editorial/proofread/runs';
import { fileReaderFor, readEditorial } from '../features/editorial/text/read';
import { byLine } from '../features/markdown/problem';
import { runRequest } from './runs';

export const fence = (info, ...lines) => [`\`\`\`${info}`, ...lines, '```', ''].join('\n');

export const FROG = [
  'n = int(input())',
  'h = list(map(int, input().split()))',
  'dp = [0] * n',
  'for i in range(1, n):',
  '    dp[i] = dp[i - 1] + abs(h[i] - h[i - 1])',
  '    if i > 1:',
  '        dp[i] = min(dp[i], dp[i - 2] + abs(h[i] - h[i - 2]))',
  'print(dp[-1])',
].join('\n');

export const FROG_BRUTE = [
  'n = int(input())',
  'h = list(map(int, input().split()))',
  'def go(i):',
  '    return min([abs(h[j] - h[i]) + go(j) for j in range(i + 1, min(i + 3, n))], default=0)',
  'print(go(0))',
].join('\n');

export const SAMPLE = fence('input', '4', '10 30 40 20');
export const FORMAT = fence('format', 'n', 'h[n]', '2 <= n <= 1000', '1 <= h <= 10000');

export const read = (markdown, files) => readEditorial(markdown, fileReaderFor(files));

export const lineOf = (markdown, words) =>
  markdown.split('\n').findIndex((line) => line.includes(words)) + 1;

/** Proofreads a text, and gives its errors as `line: message`. */
export async function proofOf(
  markdown,
  { files, runs = new Runs((request) => runRequest(request)), ...options } = {},
) {
  const editorial = read(markdown, files);
  const proof = await proofread(editorial, runs, options);
  const errors = byLine([...editorial.problems, ...proof.problems])
    .filter(({ isRemark }) => !isRemark)
    .map(({ line, message }) => `${line}: ${message}`);
  return { ...proof, editorial, errors };
}
