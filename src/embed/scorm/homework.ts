/** An assignment's work, kept by the platform as a hand-in's code, with a backup in the browser. */
import { withoutProblem } from '$lib/features/homework/assignment/assignment';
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
import { openVisit, orUndefined } from '.';
import { gradeOf } from './grade';
import { SUSPEND_DATA } from './runtime';
import { MOST_CHARACTERS } from './suspend-data';

const NO_ROOM =
  'Your course has your grade, but no room for your latest answers. On another computer you would have to give those again. Finish gives you a copy of them all.';

/**
 * The backup is stored under the work's own random id, so that a new attempt starts from nothing.
 */
const backupOf = ({ work }: HandIn) => storeAt(SCORM_COPY_PREFIX + work, smallStorage);

/** The package has the assignment's problem, so a code that would be too long can do without it. */
function shortCodeOf(attempt: StoredAttempt): string {
  const handIn = { ...attempt, drafts: undefined };
  const code = codeOf(handIn);
  return code.length <= MOST_CHARACTERS
    ? code
    : codeOf({ ...handIn, assignment: withoutProblem(handIn.assignment) });
}

export function homeworkPlatform(): Platform | undefined {
  // There is nothing to save on leaving, as the page saves each answer when it is given.
  const visit = openVisit(() => {});
  if (!visit) return undefined;
  const { runtime, sender, report } = visit;
  let loaded: StoredAttempt | undefined;

  function load(): StoredAttempt | undefined {
    const text = runtime.get(SUSPEND_DATA);
    const [code] = codesIn(text);
    const onPlatform = code && 'handIn' in code ? code.handIn : undefined;
    if (text.trim() && !onPlatform)
      throw new InputError(
        'Your course holds other work for this activity, which is left as it is.',
      );
    const backup = onPlatform && backupOf(onPlatform).load();
    return backup && backup.answers.flat().length >= onPlatform.answers.flat().length
      ? backup
      : onPlatform;
  }
  const name = orUndefined(
    () => runtime.get('cmi.core.student_name') || runtime.get('cmi.core.student_id'),
  );
  return {
    name: name ?? '',
    store: {
      studentId: orUndefined(() => runtime.get('cmi.core.student_id')),
      load() {
        loaded ??= load();
        return loaded;
      },
      onanswer: report,
      async save(attempt, score) {
        // The student is told only of the platform's failures, and not of the backup's.
        Promise.resolve(backupOf(attempt).save(attempt, score)).catch(() => {});
        loaded ??= load();
        const code = shortCodeOf(attempt);
        const fits = code.length <= MOST_CHARACTERS;
        await sender.send({
          ...gradeOf(runtime, score.share, score.isFinished),
          // The last code that fitted is kept, as its id leads to the backup.
          [SUSPEND_DATA]: fits ? code : runtime.get(SUSPEND_DATA).trimEnd(),
        });
        if (!fits) throw new OnlyGradeSavedError(NO_ROOM);
      },
    },
  };
}
