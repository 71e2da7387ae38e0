import { defineExtensionPoint, type Extension, type Tx } from '@krapao/db';
import { publish } from '@krapao/jobs';
import { sendLineMessage } from '@krapao/messaging';
import { memberNotified } from '../events';
import { type MemberProfile, requireMember } from '../read-member';
import { courierOf } from './courier';
import type { Notice } from './define-notices';

type NoticeKeeper = (tx: Tx, memberId: string, notice: Notice) => Promise<unknown>;

const keepers = defineExtensionPoint<NoticeKeeper>('member.notice-keepers');

/** For a module's `extensions`. One insert in the notice's transaction costs less than a listener's job. */
export const keepNotices = (keeper: NoticeKeeper): Extension => keepers.extend(keeper);

/**
 * The one way to tell a member something: in LINE, in their language, if the transaction commits.
 * `to` is a member or their id. A member that was read before a change of LINE account is told at the old one.
 */
export async function notifyMember(
  tx: Tx,
  to: MemberProfile | string,
  notice: Notice,
): Promise<void> {
  const { id, lineUserId, language } = typeof to === 'string' ? await requireMember(tx, to) : to;
  await publish(tx, memberNotified, { ...notice, memberId: id, at: tx.now().toISOString() });
  for (const keep of keepers.read(tx)) await keep(tx, id, notice);
  const courier = courierOf(tx);
  if (courier) return courier.deliver(tx, { id, lineUserId, language }, notice);
  if (!lineUserId) return;
  await sendLineMessage(tx, lineUserId, { type: 'text', text: notice.text[language] });
}
