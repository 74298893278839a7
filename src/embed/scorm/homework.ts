/** An assignment's work, kept by the platform as a hand-in's code, with a spare copy in the browser. */
import { codeOf, codesIn } from '$lib/features/homework/assignment/code';
import type { HandIn } from '$lib/features/homework/assignment/hand-in';
import type { Platform } from '$lib/features/site/HomeworkPage.svelte';
import { SCORM_COPY_PREFIX, storeAt } from '$lib/features/homework/student/stored-attempts';
import {
  OnlyGradeSavedError,
  type StoredAttempt,
} from '$lib/features/homework/student/homework-attempt.svelte';
import { smallStorage } from '$lib/base/storage';
import { InputError } from '$lib/base/input-error';
import { openVisit, orNothing } from '.';
import { gradeOf } from './grade';
import { DATA } from './runtime';
import { MOST_CHARACTERS } from './suspend-data';

const NO_ROOM =
  'Your course has your grade, but no room for your latest answers. On another computer you would have to give those again. Finish gives you a copy of them all.';

/** By the work's own made-up number, so that a new attempt starts from nothing. */
const spareOf = ({ work }: HandIn) => storeAt(SCORM_COPY_PREFIX + work, smallStorage);

export function homeworkPlatform(): Platform | undefined {
  // The page saves each answer as it is given.
  const visit = openVisit(() => {});
  if (!visit) return undefined;
  const { runtime, courier, report } = visit;
  let held: StoredAttempt | undefined;

  function load(): StoredAttempt | undefined {
    const text = runtime.get(DATA);
    const [code] = codesIn(text);
    const own = code && 'handIn' in code ? code.handIn : undefined;
    if (text.trim() && !own)
      throw new InputError(
        'Your course holds other work for this activity, which is left as it is.',
      );
    const spare = own && spareOf(own).load();
    return spare && spare.answers.flat().length >= own.answers.flat().length ? spare : own;
  }
  return {
    name:
      orNothing(() => runtime.get('cmi.core.student_name') || runtime.get('cmi.core.student_id')) ??
      '',
    store: {
      studentId: orNothing(() => runtime.get('cmi.core.student_id')),
      load: () => (held ??= load()),
      onanswer: report,
      async save(kept, score) {
        // Only the platform's own failure is told.
        Promise.resolve(spareOf(kept).save(kept, score)).catch(() => {});
        held ??= load();
        const code = codeOf({ ...kept, drafts: undefined } as HandIn);
        const isFitting = code.length <= MOST_CHARACTERS;
        await courier.deliver({
          ...gradeOf(runtime, score.share, score.isFinished),
          // The last code that fitted stays, as it leads to the spare copy.
          [DATA]: isFitting ? code : runtime.get(DATA).trimEnd(),
        });
        if (!isFitting) throw new OnlyGradeSavedError(NO_ROOM);
      },
    },
  };
}
