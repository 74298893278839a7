import { keysOf } from '../../../stage/link';
import { tabStorage } from '../../../base/storage';
import { InputError, unlessRefused } from '../../../base/input-error';
import {
  questionCountOf,
  randomKey,
  idOf,
  LIMITS,
  NEWEST_VERSION,
  type Assignment,
} from '../assignment/assignment';
import type { QuestionBank } from '../assignment/question-bank';
import {
  teacherKeyOf,
  addToList,
  storeKeyIfValid,
  resultsTextOf,
  removeFromList,
} from '../teacher/stored-assignments';

/**
 * Stores the id of the assignment that this tab made up on opening. A reload does not add that
 * assignment to the list, as the teacher may never have touched it.
 */
const UNTOUCHED_KEY = 'chalktrace:untouched-assignment';
const INITIAL_KIND_COUNT = 4;
const SET_IN_ANOTHER_BROWSER =
  'That assignment was set in another browser, so this is a copy with new numbers. For the original’s answer key, open its teacher’s link.';

const BLANK: Assignment = {
  version: NEWEST_VERSION,
  title: '',
  kinds: [],
  hasHints: true,
  isPersonal: false,
  id: '',
};

/**
 * The assignment that a teacher is setting. Once students may have it, it is never changed: an edit
 * starts another, with a new key and so with new numbers, and both are listed.
 */
export class AssignmentForm {
  assignment = $state.raw(BLANK);
  /** The teacher's key, which is empty until `open` has been called. */
  teacherKey = $state('');
  /** Tells the teacher why the form does not show the assignment that the link named. */
  notice = $state<string>();
  /** Whether students may already have this assignment. */
  #mayBeShared = false;

  constructor(private readonly bank: QuestionBank) {}

  get isTitleTooLong(): boolean {
    return this.assignment.title.length > LIMITS.title;
  }

  /** Whether a problem has too few questions of which none gives away another's answer. */
  readonly isCrowded = $derived.by(() => {
    const { assignment, bank } = this;
    return !!assignment.problem && !unlessRefused(() => bank.questionsFor(assignment, ''));
  });

  get isValid(): boolean {
    const count = questionCountOf(this.assignment);
    return count > 0 && count <= LIMITS.questions && !this.isTitleTooLong && !this.isCrowded;
  }

  /** Opens what a link names, or else a new assignment. Any problem must have been prepared. */
  open(fragment: string, start: Partial<Assignment> = {}): void {
    const params = keysOf(fragment);
    const kinds = this.bank.kindsFor(start).slice(0, INITIAL_KIND_COUNT);
    this.assignment = { ...BLANK, ...start, kinds: kinds.map(({ id }) => [id, 1]) };
    this.notice = undefined;
    this.#mayBeShared = false;
    if (params.has('id') && this.#openExisting(params)) return;
    this.#renewKey();
    tabStorage.write(UNTOUCHED_KEY, this.assignment.id);
  }

  /** Returns false if the link is bad, or if this browser does not have the teacher's key. */
  #openExisting(params: URLSearchParams): boolean {
    try {
      this.assignment = this.bank.readDrawableAssignment(String(params));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.notice = error.message;
      return false;
    }
    const { assignment } = this;
    storeKeyIfValid(assignment.id, params.get('key'));
    const teacherKey = teacherKeyOf(assignment);
    if (!teacherKey) {
      this.notice = SET_IN_ANOTHER_BROWSER;
      return false;
    }
    this.teacherKey = teacherKey;
    this.#mayBeShared = true;
    if (tabStorage.read(UNTOUCHED_KEY) !== assignment.id) addToList(assignment);
    return true;
  }

  #renewKey(): void {
    this.teacherKey = randomKey();
    this.assignment = {
      ...this.assignment,
      version: NEWEST_VERSION,
      kinds: this.bank.withinLimits(this.assignment),
      id: idOf(this.teacherKey, NEWEST_VERSION),
    };
    storeKeyIfValid(this.assignment.id, this.teacherKey);
  }

  change(changed: Partial<Assignment>, { withNewNumbers = false } = {}): void {
    // Results show that the assignment was shared, perhaps from another tab.
    if (resultsTextOf(this.assignment)) this.#mayBeShared = true;
    if (!this.#mayBeShared) removeFromList(this.assignment);
    this.assignment = { ...this.assignment, ...changed };
    if (this.#mayBeShared || withNewNumbers) this.#renewKey();
    this.#mayBeShared = false;
    if (this.isValid) addToList(this.assignment);
  }

  /** Called when the teacher takes the link, the package or the worksheet. */
  markAsShared(): void {
    this.#mayBeShared = true;
    storeKeyIfValid(this.assignment.id, this.teacherKey);
    addToList(this.assignment);
  }
}
