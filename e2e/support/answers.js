/** Right answers to the practice sets, worked out by brute force from the tasks alone. */
import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { root } from '../../scripts/setup.js';
import { valueOf, winningMovesOf } from '../../src/lessons/brackets/testing/oracle.ts';
import { gamesFrom, play } from '../../src/lessons/memory/testing/oracle.ts';
import { answer, button } from './stage.js';

export function meanFrom(cards, known) {
  const games = gamesFrom(cards, known);
  return `${games.reduce((sum, moves) => sum + moves)}/${games.length}`;
}

export function chanceOf(cards, known, branch) {
  const unknown = cards - known;
  const fresh = cards - 2 * known;
  if (branch === 1) return `${known}/${unknown}`;
  return `${fresh * [1, known, fresh - 2][branch - 2]}/${unknown * (unknown - 1)}`;
}

export async function pickReads(stage, cards, known) {
  const cells = [
    known > 0 && [cards - 2, known - 1],
    cards > 2 * known && [cards - 2, known],
    cards > 2 * known + 2 && [cards, known + 2],
  ];
  for (const cell of cells.filter(Boolean)) {
    await stage.locator(`[data-cell="${cell.join('-')}"]`).click();
  }
  await button(stage, 'Check').click();
}

/** The group that opens at a position, from 1. */
export function groupAt(text, position) {
  let end = position;
  let depth = 1;
  while (depth > 0) depth += text[end++] === '(' ? 1 : -1;
  return text.slice(position - 1, end);
}

async function fill(stage, answerFor) {
  for (const blank of await stage.locator('[data-blank]').all()) {
    const label = await blank.getAttribute('aria-label');
    await blank.fill(String(answerFor(...(label.match(/\d+/g) ?? []).map(Number))));
  }
  await button(stage, 'Check').click();
}

const SOLVERS = {
  chance: (stage, { state, branch }) => answer(stage, chanceOf(state.cards, state.known, branch)),
  moves: (stage, { deal }) => answer(stage, play(deal)),
  reads: (stage, { state }) => pickReads(stage, state.cards, state.known),
  table: (stage) => fill(stage, meanFrom),
  cell: (stage, { state }) => answer(stage, meanFrom(state.cards, state.known)),
  deal: (stage, { deal }) => answer(stage, deal.map((rank) => 'zyxwv'[rank]).join(' ')),
  xor: (stage, { piles }) => answer(stage, piles[0] ^ piles[1] ^ piles[2]),
  mex: (stage, { reached }) =>
    answer(
      stage,
      [0, 1, 2, 3, 4, 5].find((value) => !reached.includes(value)),
    ),
  winner: (stage, { text }) => button(stage, valueOf(text) ? 'ATM' : 'Bob').click(),
  value: (stage, { text }) => answer(stage, valueOf(text)),
  labels: (stage, { text }) => fill(stage, (at) => valueOf(at ? groupAt(text, at) : text)),
  move: (stage, { text }) => answer(stage, winningMovesOf(text)[0]),
  string(stage, { text }) {
    const value = valueOf(text);
    const spare = text.length / 2 - value;
    return answer(stage, '('.repeat(value) + ')'.repeat(value) + '()'.repeat(spare));
  },
};

export const tasksOf = (lesson, seed = 1) =>
  execFileSync(
    process.execPath,
    ['scripts/chalktrace.js', 'trace', `${lesson}/practice`, '--seed', seed],
    {
      cwd: root,
      encoding: 'utf8',
    },
  )
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .slice(0, -1);

export async function solve(stage, tasks) {
  for (const task of tasks) {
    await expect(stage.locator(`[data-question="question-${task.number}"]`)).toBeVisible();
    await SOLVERS[task.type.replace('-asked', '')](stage, task);
    await expect(stage.locator('[data-outcome]')).toHaveAttribute('data-outcome', 'right');
    await button(stage, 'Continue').click();
  }
}

/** For the question on P4 that is showing: its answer, and the one that the printed formula gives. */
export async function answersToP4(within) {
  const prompt = within.getByText(/what is P4/).first();
  await expect(prompt).toBeVisible();
  const [cards, known] = (await prompt.textContent()).match(/\d+/g).map(Number);
  const unknown = cards - known;
  const fresh = cards - 2 * known;
  const ways = unknown * (unknown - 1);
  return {
    right: chanceOf(cards, known, 4),
    printed: `${fresh * (ways - fresh * (known + 1))}/${unknown * ways}`,
  };
}
