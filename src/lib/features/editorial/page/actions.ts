/** The buttons at the foot of an editorial. */
import { escape } from 'html-escaper';
import { pageAttributes } from '../../markdown/links';
import { checkerKeysOf, homeworkKeysOf, type Problem } from '../../problem/problem';
import { typedFor, type EditorialProgram } from '../text/editorial';

const button = (page: string, keys: string | URLSearchParams, words: string, classes = 'button') =>
  `<a class="${classes}" ${pageAttributes(page, keys)}>${words}</a>`;

function problemOf(solution: EditorialProgram, programs: EditorialProgram[]): Problem | undefined {
  const { name, title, kind, format, table, view, sources } = solution;
  if (!format || kind !== 'table') return undefined;
  const bare = ({ sources: [{ language, source }] }: Pick<EditorialProgram, 'sources'>) => ({
    language,
    source,
  });
  const mistakes = programs
    .filter(({ role, solves }) => role === 'mistake' && solves === name)
    .map((mistake) => ({ name: mistake.title, ...bare(mistake) }));
  return { title, solution: bare({ sources }), format: format.text, table, view, mistakes };
}

function labButton(solution: EditorialProgram): string {
  const { kind, sources, examples, table, view } = solution;
  const { language, source } = sources[0];
  const keys = { program: source, language, ...typedFor(solution, examples[0].text), table, view };
  const named = Object.entries(keys).filter(([key, value]) => value || key === 'input');
  return button(`lab/${kind}`, new URLSearchParams(named), 'Change it in the lab');
}

export function actionsHtml(pageId: string, programs: EditorialProgram[]): string {
  const solutions = programs.filter(
    ({ name, solves, role }) => role === 'solution' && name === solves,
  );
  if (solutions.length === 0) return '';
  const problems = solutions.flatMap((solution) => problemOf(solution, programs) ?? []);
  const problemButtons = (problem: Problem) =>
    button('lab/compare', checkerKeysOf(problem), 'Check my solution', 'button primary') +
    button('assign', homeworkKeysOf(problem), 'Set homework');
  const own = labButton(solutions[0]) + button(pageId, 'present=1', 'Present as slides');
  const row = (buttons: string) => `<p class="actions" lang="en">${buttons}</p>`;
  if (problems.length < 2) return row(problems.map(problemButtons).join('') + own);
  const named = (problem: Problem) =>
    `<h3>${escape(problem.title)}</h3>${row(problemButtons(problem))}`;
  return row(own) + problems.map(named).join('');
}
