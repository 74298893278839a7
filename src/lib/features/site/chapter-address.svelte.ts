import type { Session } from '../../stage/session/session.svelte';
import { followAddressBar, fragmentAsTyped, fragmentParams } from '../course/address-bar.svelte';
import type { Course } from '../course/course.svelte';
import type { Page } from '../course/page';
import { keysFromOutside, phrasesIn } from './phrases/links';

/** Keeps a chapter's stage in step with the address, the history and the reader's bookmark. */
export function followChapterAddress(session: Session, page: Page, { router, progress }: Course) {
  let back = $state<string>();

  const withWayBack = (stageFragment: string) =>
    back ? `${new URLSearchParams({ back })}&${stageFragment}` : stageFragment;

  function readAddress() {
    back = fragmentParams().get('back') ?? undefined;
    return fragmentParams();
  }
  function writeAddress(stageFragment: string) {
    router.replace(router.href(page.id, withWayBack(stageFragment)), session.readersKeys);
    progress.visit(page.id, withWayBack(stageFragment));
  }
  /** The history knows who set each key, unless the link has come from elsewhere. */
  function markReadersKeys() {
    // A link into the text shows what the text does.
    if (fragmentParams().has('text')) return;
    const { scene, source } = session;
    const phraseLinks = phrasesIn(page.html).map(({ keys }) => keys);
    session.markAsReaders(
      router.readersKeys() ?? keysFromOutside(scene, source.requestedJob, phraseLinks),
    );
  }

  return {
    /** Gives the fragment for what is on stage. */
    fragment: followAddressBar(session, writeAddress, readAddress, markReadersKeys),
    /** The page and fragment that the reader came from to see something worked out here. */
    get back() {
      return back;
    },
    /** Leaves the stage in the history, with whatever is in its field, for Back to return to. */
    keepForBack(readersKeys: readonly string[]) {
      const { href } = location;
      router.replace(router.href(page.id, withWayBack(fragmentAsTyped(session))), readersKeys);
      router.remember();
      router.replace(href, session.readersKeys);
    },
  };
}
