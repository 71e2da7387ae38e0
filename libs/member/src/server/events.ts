import { defineEvent } from '@krapao/jobs';

/** An officer has approved the member's identity, for the first time or again. */
export const memberVerified = defineEvent<{ memberId: string }>('member.verified');
