/** Each answer as one of SCORM 1.2's interactions, for the platform's own report. */
import type { Exercise } from '$lib/quiz/practice-set';
import { answerInWords } from '$lib/quiz/question';
import type { AnswerReport } from '$lib/quiz/quiz.svelte';
import { plain } from '$lib/base/text';
import type { ScormSender } from './sender';
import type { ScormRuntime } from './runtime';

/**
 * One under SCORM's limit, to leave room for the character that makes a platform send a value
 * again.
 */
const LONGEST = 254;

/** An answer in ASCII. One that SCORM has no room for ends in three full stops. */
function responseOf(answer: string): string {
  const text = plain(answer)
    .trim()
    .replace(/[^ -~]/g, '?');
  return text.length > LONGEST ? `${text.slice(0, LONGEST - '...'.length)}...` : text;
}

export const interactionReporter =
  (runtime: ScormRuntime, sender: ScormSender) =>
  (name: string, { title, points, question }: Exercise, { answer, correct }: AnswerReport) => {
    try {
      // Interactions are optional, and a platform without them gives no count.
      const count = runtime.get('cmi.interactions._count');
      if (!/^\d+$/.test(count)) return;
      const fields = {
        id: `${name} ${title}`
          .replace(/’/g, '')
          .replace(/[^A-Za-z\d]+/g, '_')
          .slice(0, LONGEST),
        // The other types have formats that a fraction or a word does not fit.
        type: 'fill-in',
        time: new Date().toTimeString().slice(0, 'hh:mm:ss'.length),
        weighting: `${points}`,
        student_response: responseOf(answerInWords(question, answer)),
        result: correct ? 'correct' : 'wrong',
      };
      const entries = Object.entries(fields).map(([field, value]) => [
        `cmi.interactions.${count}.${field}`,
        value,
      ]);
      sender.addInteraction(Object.fromEntries(entries));
    } catch {
      // The save that follows tells the student if the platform has gone.
    }
  };
