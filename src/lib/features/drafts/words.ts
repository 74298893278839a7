import type { StorageFailure } from '../../base/storage';

export const NOT_SAVED: Record<StorageFailure, string> = {
  full: 'This draft is not saved, as the browser’s storage is full. Delete another draft, or copy this one elsewhere.',
  blocked:
    'This draft is not saved, as the browser gives this page no storage. Copy it elsewhere before you leave.',
};
