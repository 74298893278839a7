/** An assignment's work, kept by the platform as a hand-in's code, with a spare copy in the browser. */
import { CODE, codeOf, readCode, type HandIn } from '$lib/homework/hand-in';
import type { Platform } from '$lib/homework/HomeworkPage.svelte';
import { storeAt } from '$lib/homework/stores';
import type { Kept } from '$lib/homework/work.svelte';
import { Refusal } from '$lib/trace/refusal';
import { openVisit, orNothing } from '.';
import { gradeOf } from './grade';
import { DATA } from './runtime';
import { MOST_CHARACTERS } from './suspend-data';

/** By the work's own made-up number, so that a new attempt starts from nothing. */
const spareOf = ({ work }: HandIn) => storeAt(`chalktrace:homework:scorm:${work}`);

export function homeworkPlatform(): Platform | undefined {
  // The page saves each answer as it is given.
  const visit = openVisit(() => {});
  if (!visit) return undefined;
  const { runtime, courier, report } = visit;
  let held: Kept | undefined;

  function load(): Kept | undefined {
    const text = runtime.get(DATA);
    const [code] = text.matchAll(CODE);
    const own = code && orNothing(() => readCode(code));
    if (text.trim() && !own)
      throw new Refusal('Your course holds other work for this activity, which is left as it is.');
    const spare = own && orNothing(() => spareOf(own).load());
    return spare && spare.answers.flat().length >= own.answers.flat().length ? spare : own;
  }
  return {
    name:
      orNothing(() => runtime.get('cmi.core.student_name') || runtime.get('cmi.core.student_id')) ??
      '',
    store: {
      load: () => (held ??= load()),
      onanswer: report,
      save(kept, score) {
        orNothing(() => spareOf(kept).save(kept, score));
        held ??= load();
        const code = codeOf({ ...kept, drafts: undefined } as HandIn);
        if (code.length > MOST_CHARACTERS)
          throw new Refusal('Your answers are too long for your course to hold.');
        return courier.deliver({
          ...gradeOf(runtime, score.share, score.isFinished),
          [DATA]: code,
        });
      },
    },
  };
}
