import { defineEvent } from '@krapao/jobs';

/** Someone has registered. An import publishes none. */
export const memberJoined = defineEvent<{ memberId: string }>('member.joined');

/** An officer has approved the member's identity, for the first time or again. */
export const memberVerified = defineEvent<{ memberId: string }>('member.verified');

/** These LINE accounts have become a member's, or ceased to be one's. Registering is `memberJoined`. */
export const lineAccountsChanged = defineEvent<{ lineUserIds: string[] }>(
  'member.line-accounts-changed',
);
