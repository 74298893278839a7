import type { Draft } from '../drafts/drafts';
import type { StorageFailure } from '../../base/storage';
import { InputError } from '../../base/input-error';
import { sum } from '../../base/numbers';
import type { DocumentSource } from '../markdown/source';
import { LectureDrafts, sourceOf } from '../lecture/lecture-drafts';
import { MOST_PICTURE_BYTES, TOO_MANY_PICTURES, type Pictures } from '../markdown/pictures';

/** Base64 writes three bytes as four letters. */
const bytesIn = (pictures: Pictures) =>
  sum(Object.values(pictures).map(({ length }) => 0.75 * length));

/** The pictures of both sets. Throws an `InputError` if they are over the limit together. */
function mergedPictures(pictures: Pictures, added: Pictures): Pictures {
  if (Object.entries(added).every(([name, address]) => pictures[name] === address)) return pictures;
  const merged = { ...pictures, ...added };
  if (bytesIn(merged) > MOST_PICTURE_BYTES) throw new InputError(TOO_MANY_PICTURES);
  return merged;
}

/**
 * The editorial or the lecture in the editor. A plan or a file becomes a new draft once it is changed, so no draft
 * is ever written over by another text.
 */
export class OpenDocument implements DocumentSource {
  readonly drafts = new LectureDrafts();
  markdown = $state('');
  pictures = $state.raw<Pictures>({});
  files = $state.raw<Record<string, string>>({});
  draft = $state.raw<Draft>();
  /** How often another text has been opened. */
  openCount = $state(0);

  get source(): DocumentSource {
    return { markdown: this.markdown, pictures: this.pictures, files: this.files };
  }

  get failure(): StorageFailure | undefined {
    return this.draft && this.drafts.failureOf(this.draft);
  }

  /** Takes in what another tab has written to this draft. */
  syncWithOtherTabs(): void {
    const stored = this.drafts.all().find(({ id }) => id === this.draft?.id);
    if (!stored || !this.draft) return;
    const hasOtherPictures = stored.at === this.draft.at && stored.pictures !== this.draft.pictures;
    if (stored.at > this.draft.at || hasOtherPictures) this.resume(stored);
  }

  resume(draft: Draft): void {
    if (draft.id !== this.draft?.id) this.openCount += 1;
    Object.assign(this, { ...sourceOf(draft), draft });
  }

  show({ markdown, pictures, files = {} }: DocumentSource): void {
    this.openCount += 1;
    this.files = files;
    this.draft = undefined;
    this.markdown = markdown;
    this.pictures = pictures;
  }

  /** A file that is opened again goes back to its draft, if neither has changed. Throws an `InputError`. */
  openFile({ markdown, pictures, files }: DocumentSource): void {
    const earlier = this.drafts.all().find(({ program }) => program === markdown);
    const merged = mergedPictures(earlier?.pictures ?? {}, pictures);
    this.show({ markdown, pictures: merged, files: { ...earlier?.others, ...files } });
    this.draft = earlier;
    this.write(markdown);
  }

  write(markdown: string): void {
    this.markdown = markdown;
    this.draft = this.drafts.saveLecture(this, this.draft);
  }

  /** Throws an `InputError` if the pictures would be over the limit. */
  addFiles({ pictures, files }: Omit<DocumentSource, 'markdown'>): void {
    this.pictures = mergedPictures(this.pictures, pictures);
    this.files = { ...this.files, ...files };
    this.write(this.markdown);
  }

  discard(): void {
    if (this.draft) this.drafts.remove(this.draft);
    this.draft = undefined;
  }
}
