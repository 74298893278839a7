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
  1: 'In P1, one move takes a pair, and one of its cards was known.',
  2: 'In P2, one move takes a pair of new cards.',
  3: 'In P3, one move misses and a second takes the pair.',
  4: 'In P4, one move misses, and two more cards become known.',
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
        caption: `Each known card has one partner among the unknown cards. So ${state.known} of the ${unknown} would match a known card. ${fresh > 0 ? `The other ${fresh} are new` : 'None is new'}.`,
        cue: 'How many of the unknown cards would match a known one, and how many are new?',
        formula: [`\\text{unknown: } T{-}K = ${unknown} \\qquad \\text{new: } T{-}2K = ${fresh}`],
      };
    case 'second-card-split':
      return {
        caption: `Suppose the first card is new. That leaves ${counted(unknown - 1, 'unknown card')} for the second: ${partner} would match the first, ${matching} would match a known card, and ${others} are new too.`,
        cue: 'Suppose that the first card is new. What could the second be, and in how many ways?',
        formula: [
          `T{-}K{-}1 = \\tone2{${partner}} + \\tone3{${matching}} + \\tone4{${others}} = ${unknown - 1}`,
        ],
      };
    case 'chance-counted':
      return {
        caption: event.isPossible
          ? `${whyChance(state, event)}${event.branch > 1 ? ' Both things must happen, so we multiply the two fractions.' : ''}`
          : `P${event.branch} cannot happen here, because ${whyImpossible(state, event.branch)}. Its probability is 0.`,
        cue: `What is P${event.branch}, the probability that ${BRANCH_NAMES[event.branch].replace(/^1st/, 'the 1st')}?`,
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
          'Exactly one of the four branches happens, so their probabilities add up to 1, and fill the bar. Next we find how many moves each branch takes.',
        cue: 'What must the four probabilities add up to, and why?',
        formula: [
          `${terms.map(({ branch, chance }) => `\\tone${branch}{${tex(chance)}}`).join('+')} = 1`,
        ],
      };
    case 'branch-priced': {
      const rest = event.reads ?? { value: 0 };
      return {
        caption: `${LEAVES[event.branch]} Then ${nameOf(event.next)} moves are left, and that is ${about(rest)}. So this branch takes ${event.moves} + ${spell(rest)} on average.`,
        cue: `How many moves does P${event.branch} cost now, and which state does it leave?`,
        formula: [
          `${cell} = ${symbols}${terms.some(({ isPossible, branch }) => isPossible && branch > event.branch) ? '+\\cdots' : ''}`,
        ],
        tone: event.branch,
      };
    }
    case 'mean-found':
      return {
        caption: `Multiply each branch’s moves (its height) by its probability (its width), and add up the results. That gives the mean, at the dashed line: ${cell} ${inFull(event)}.`,
        cue: `We know how likely each branch is, and how many moves it takes. What is ${cell}?`,
        formula: [`${cell} = ${sumTex(priced, event).numbers}`],
      };
  }
}
