import { keysOf } from '../../../stage/link';
import { tabStorage } from '../../../base/storage';
import { InputError } from '../../../base/input-error';
import {
  countOf,
  freshKey,
  idOf,
  LIMITS,
  NEWEST_VERSION,
  readAssignment,
  type Assignment,
} from '../assignment/assignment';
import type { QuestionBank } from '../assignment/question-bank';
import { keyTo, list, offerKey, resultsTextOf, unlist } from '../teacher/stored-assignments';

/** The id of the assignment that this tab began with, until anything is done with it. */
const UNTOUCHED_KEY = 'chalktrace:untouched-assignment';
const KINDS_AT_FIRST = 4;
const FROM_ELSEWHERE =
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
  /** Empty until a link has been read. */
  key = $state('');
  /** Why this is not the assignment that the link named. */
  remark = $state<string>();
  #mayBeOut = false;

  constructor(private readonly bank: QuestionBank) {}

  get isTitleTooLong(): boolean {
    return this.assignment.title.length > LIMITS.title;
  }

  get isSound(): boolean {
    const count = countOf(this.assignment);
    return count > 0 && count <= LIMITS.questions && !this.isTitleTooLong;
  }

  /** Opens what a link names, or else a new assignment. */
  open(fragment: string): void {
    const keys = keysOf(fragment);
    const kinds = this.bank.kinds.slice(0, KINDS_AT_FIRST);
    this.assignment = { ...BLANK, kinds: kinds.map(({ id }) => [id, 1]) };
    this.remark = undefined;
    this.#mayBeOut = false;
    if (keys.has('id') && this.#openOwn(keys)) return;
    this.#takeNewKey();
    tabStorage.write(UNTOUCHED_KEY, this.assignment.id);
  }

  /** False if the link is bad, or its key is not here. */
  #openOwn(keys: URLSearchParams): boolean {
    try {
      const read = readAssignment(String(keys));
      this.bank.questionsFor(read, '');
      this.assignment = read;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.remark = error.message;
      return false;
    }
    const { assignment } = this;
    offerKey(assignment.id, keys.get('key'));
    const key = keyTo(assignment);
    if (!key) {
      this.remark = FROM_ELSEWHERE;
      return false;
    }
    this.key = key;
    this.#mayBeOut = true;
    if (tabStorage.read(UNTOUCHED_KEY) !== assignment.id) list(assignment);
    return true;
  }

  #takeNewKey(): void {
    this.key = freshKey();
    this.assignment = {
      ...this.assignment,
      version: NEWEST_VERSION,
      kinds: this.bank.withinLimits(this.assignment.kinds),
      id: idOf(this.key, NEWEST_VERSION),
    };
    offerKey(this.assignment.id, this.key);
  }

  change(changed: Partial<Assignment>, { withNewNumbers = false } = {}): void {
    // Another tab may have given it out, and marked it.
    this.#mayBeOut ||= !!resultsTextOf(this.assignment);
    if (!this.#mayBeOut) unlist(this.assignment);
    this.assignment = { ...this.assignment, ...changed };
    if (this.#mayBeOut || withNewNumbers) this.#takeNewKey();
    this.#mayBeOut = false;
    if (this.isSound) list(this.assignment);
  }

  /** To be called when its link, package or paper is taken. */
  noteGivenOut(): void {
    this.#mayBeOut = true;
    offerKey(this.assignment.id, this.key);
    list(this.assignment);
  }
}
