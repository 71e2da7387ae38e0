import type { Tx } from '@krapao/db';
import { sendLineMessage } from '@krapao/messaging';
import type { Localized } from '@krapao/protocol';
import type { MemberProfile } from './read-member';

/** A LINE message in the member's language, sent if the transaction commits. */
export async function notifyMember(tx: Tx, member: MemberProfile, text: Localized): Promise<void> {
  if (!member.lineUserId) return;
  await sendLineMessage(tx, member.lineUserId, { type: 'text', text: text[member.language] });
}
