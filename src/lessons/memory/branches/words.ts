import type { Narration } from '$lib/stage/scene';
import { about, spell, tex } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { cardsFor, freshIn, nameOf, unknownIn } from '../model/recurrence';
import type { BranchesFrame } from './tracer';
import {
  BRANCH_NAMES,
  chanceTex,
  inFull,
  sumTex,
  whyChance,
  whyImpossible,
} from '../words/branch-words';

const LEAVES = {
  1: 'one move takes a pair, and a known card goes with it.',
  2: 'one move takes a pair, and the known cards stay.',
  3: 'a miss, then a move to take the pair. The first card replaces it as known.',
  4: 'one move takes nothing, but two more cards are known.',
};

export function narrateBranches({
  event,
  state,
  counted: terms,
  priced,
}: BranchesFrame): Narration {
  const cell = nameOf(state);
  const unknown = unknownIn(state);
  const fresh = freshIn(state);
  const [partner, matching, others] = ([2, 3, 4] as const).map((branch) => cardsFor(state, branch));
  const { symbols } = sumTex(priced);
  switch (event.type) {
    case 'state-shown':
      return {
        caption: `We want ${cell}, the moves left on average from here. We are about to turn one of the ${counted(unknown, 'unknown card')}, and each is as likely as any other.`,
        formula: [`${cell} = {?}`],
      };
    case 'first-card-split':
      return {
        caption: `Sort the unknown cards by what turning them would mean. Each known card has one partner among them, so ${state.known} would match. ${fresh > 0 ? `The other ${fresh} are new` : 'None is new'}.`,
        cue: 'How many of the unknown cards would match a known one, and how many are new?',
        formula: [`\\text{unknown: } T{-}K = ${unknown} \\qquad \\text{new: } T{-}2K = ${fresh}`],
      };
    case 'second-card-split':
      return {
        caption: `Suppose the first card is new. That leaves ${counted(unknown - 1, 'unknown card')} for the second: ${partner} pairs with the first, ${matching} would match a known card, and ${others} are new too.`,
        cue: 'Suppose that the first card is new. What could the second be, and in how many ways?',
        formula: [
          `T{-}K{-}1 = \\tone2{${partner}} + \\tone3{${matching}} + \\tone4{${others}} = ${unknown - 1}`,
        ],
      };
    case 'chance-counted':
      return {
        caption: event.isPossible
          ? `${whyChance(state, event)}${event.branch > 1 ? ' Chances along a path multiply: it is a share of a share.' : ''}`
          : `P${event.branch} cannot happen here, because ${whyImpossible(state, event.branch)}. Its probability is 0.`,
        cue: `What is P${event.branch}, the chance that ${BRANCH_NAMES[event.branch].replace(/^1st/, 'the 1st')}?`,
        formula: [
          event.isPossible
            ? chanceTex(state, event)
            : `\\tone${event.branch}{P_${event.branch}} = 0`,
        ],
        tone: event.branch,
      };
    case 'chances-added':
      return {
        caption:
          'Exactly one of the four branches happens, so their chances fill the bar and add up to 1. Next: how long is the game down each branch?',
        cue: 'What must the four chances add up to, and why?',
        formula: [
          `${terms.map(({ branch, chance }) => `\\tone${branch}{${tex(chance)}}`).join('+')} = 1`,
        ],
      };
    case 'branch-priced': {
      const rest = event.reads ?? { value: 0 };
      return {
        caption: `P${event.branch}: ${LEAVES[event.branch]} That leaves T = ${event.next.cards}, K = ${event.next.known}. Suppose we know that ${nameOf(event.next)} is ${about(rest)}. Then this branch takes ${event.moves} + ${spell(rest)} moves on average.`,
        cue: `How many moves does P${event.branch} cost now, and which state does it leave?`,
        formula: [
          `${cell} = ${symbols}${terms.some(({ isPossible, branch }) => isPossible && branch > event.branch) ? '+\\cdots' : ''}`,
        ],
        tone: event.branch,
      };
    }
    case 'mean-found':
      return {
        caption: `A column’s width is its probability, and its height is its moves. Poured level, they would reach the dashed line. That is the expected value: ${cell} ${inFull(event)}.`,
        cue: `We know how likely each branch is, and how long. What is ${cell}?`,
        formula: [`${cell} = ${sumTex(priced, event).numbers}`],
      };
  }
}
