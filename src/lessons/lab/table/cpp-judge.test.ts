import { afterAll, describe, expect, test } from 'vitest';
import { languageWithId } from '$lib/languages';
import { requestFor } from '$lib/program';
import { gnuCompiler } from '$lib/testing/programs';
import { runRequest } from '$lib/testing/runs';
import { OPENING } from '../testing/cpp-habits';
import { JUDGE_EXPRESSIONS } from '../testing/cpp-judge-expressions';
import { LIBRARY_PROGRAMS } from '../testing/cpp-judge-libraries';
import { ORDER_PROGRAMS } from '../testing/cpp-judge-order';

const gnu = gnuCompiler();
afterAll(gnu.remove);

const lines = JUDGE_EXPRESSIONS.map((value) => `cout << (${value}) << "\\n";`);
const PROGRAMS = {
  'the values of a 64-bit machine': `int main() {
cout << setprecision(19);
${lines.join('\n')}
printf("%ld %zu %lx %.19Lf\\n", -1L << 40, (size_t)-1, 1UL << 40, 2.0L / 3);
}`,
  ...LIBRARY_PROGRAMS,
  ...ORDER_PROGRAMS,
};

describe.for(Object.entries(PROGRAMS))('as g++ does, a program prints %s', ([, program]) => {
  let expected;

  test.for(['table', 'plain'])('in a %s run', async (kind, context) => {
    const request = requestFor(languageWithId('cpp'), kind, {
      program: OPENING + program,
      input: '',
    });
    expected ??= gnu.run(context, request.source, '').stdout;
    const log = await runRequest(request);
    expect(JSON.parse(log.head).compileError).toBeUndefined();
    expect(log.output).toBe(expected);
    expect(JSON.parse(log.head).warnings.filter(({ kind }) => kind === 'untraced')).toEqual([]);
  });
});
