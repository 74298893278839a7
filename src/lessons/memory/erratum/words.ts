import type { Narration } from '$lib/stage/scene';
import { about, decimal, grouped, isRounded, spell, sum, tex } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { nameOf } from '../model/recurrence';
import { differ, type ErratumFrame } from './tracer';
import { equalsTex, inFull } from '../words/branch-words';

const PRINTED = '\\text{printed: } \\tone4{P_4} = (1-\\tone1{P_1})(1-\\tone2{P_2}-\\tone3{P_3})';
const CORRECTED = '\\text{corrected: } \\tone4{P_4} = 1-\\tone1{P_1}-\\tone2{P_2}-\\tone3{P_3}';

function tell({ event, terms, total }: ErratumFrame): Narration {
  const formula = [PRINTED];
  if (event.type === 'tables-opened') {
    return {
      caption:
        'The two tables differ only in their formula for P4, and so far they agree. The bars below them will show each cell’s four probabilities, which must add up to 1.',
      formula,
    };
  }
  const cell = nameOf(event);
  const printed = decimal(event.printed.value);
  const corrected = decimal(event.corrected.value);
  const isWrong = differ(event.printed.value, event.corrected.value);

  if (event.type === 'cell-compared') {
    // Long fractions are hard to compare.
    const [theirs, ours] = [terms.printed.at(3), terms.corrected.at(3)].map((term) =>
      term && event.cards > 8 ? { ...term, chance: { value: term.chance.value } } : term,
    );
    if (!theirs || !ours?.isPossible)
      return {
        caption: `P4 cannot happen in ${cell}, so the guard skips it, and its formula is not used. Both tables get ${corrected}.`,
        formula,
      };
    const valued = [theirs, ours].map(
      ({ chance }, index) =>
        `${[PRINTED, CORRECTED][index]} ${isRounded(chance) ? '\\approx' : '='} ${spell(chance)}`,
    );
    if (total && event.known > 0) {
      return {
        caption: `In ${cell} the printed P4 is ${about(theirs.chance)}, not ${about(ours.chance)}. The probabilities add up to ${about(total.printed)}, which is impossible. The cell gets ${printed} in place of ${corrected}.`,
        formula: valued,
      };
    }
    const outcome = isWrong
      ? `But it reads ${nameOf(ours.next)}, which is already wrong, and gets ${printed} in place of ${corrected}.`
      : `The cells that it reads are right too, so both get ${corrected}.`;
    return {
      caption: `In ${cell} no card is known, so P1 = 0 and the two formulas agree. ${outcome}`,
      formula: valued,
    };
  }

  const mean = [
    `\\text{mean} = ${grouped(sum(event.tally.map((count, moves) => count * moves))).replaceAll(',', '{,}')} \\div ${event.deals} ${equalsTex({ value: event.mean.value })}`,
  ];
  if (event.type === 'deals-played') {
    return {
      caption: `Now we check with no formula at all. ${event.cards} cards have ${counted(event.deals, 'possible deal')}, all equally likely. We play every one, and count its moves: the mean ${inFull(event.mean)}.`,
      formula: mean,
    };
  }
  const verdictOf = (value: number) =>
    differ(value, event.mean.value) ? 'is wrong' : 'matches the mean of all deals';
  return {
    caption: isWrong
      ? `For ${event.cards} cards the corrected table says ${corrected}, and ${verdictOf(event.corrected.value)}. The printed one says ${printed}, and ${verdictOf(event.printed.value)}.`
      : `For ${event.cards} cards both tables say ${corrected}, which ${verdictOf(event.corrected.value)}. A deck this small never reaches a wrong cell. Try 8 cards.`,
    formula: [
      `\\text{all deals: } ${tex(event.mean)} \\qquad\\allowbreak \\text{corrected: } ${tex(event.corrected)} \\qquad\\allowbreak \\text{printed: } ${tex(event.printed)}`,
    ],
  };
}

function cueOf({ event }: ErratumFrame): string {
  if (event.type === 'deals-played')
    return 'How could we tell which table is right, with no formula at all?';
  if (event.type === 'verdict-given') return 'Which table will match the mean of all the deals?';
  return `Next is ${nameOf(event)}. Will the probabilities add up to 1, and will the two tables agree?`;
}

export const narrateErratum = (frame: ErratumFrame): Narration => ({
  ...tell(frame),
  cue: cueOf(frame),
});
