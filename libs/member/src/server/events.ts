import { defineEvent } from '@krapao/jobs';
import type { Notice } from './notify/define-notices';

/** Someone has registered. An import publishes none. */
export const memberJoined = defineEvent<{ memberId: string }>('member.joined');

/** An officer has approved the member's identity, for the first time or again. */
export const memberVerified = defineEvent<{ memberId: string }>('member.verified');

/**
 * Each notice, whether or not its member has a LINE account to push it to. `at` is an ISO time.
 * The last one tells of the account's deletion, so a listener may find the member deleted.
 */
export const memberNotified = defineEvent<Notice & { memberId: string; at: string }>(
  'member.notified',
);

/** These LINE accounts have become a member's, or ceased to be one's. Registering is `memberJoined`. */
export const lineAccountsChanged = defineEvent<{ lineUserIds: string[] }>(
  'member.line-accounts-changed',
);
