import type { AccountName } from '../terms';

export { testReason, undoingReasons } from '../terms';

/** Any name as an account's, for a test that stands in for a library which it does not load. */
export const testAccount = (name: string): AccountName => name as AccountName;
