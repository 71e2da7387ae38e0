import { defineExtensionPoint, type Extension, type Tx } from '@krapao/db';
import { sendLineMessage } from '@krapao/messaging';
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
  const plainText = { type: 'text', text: notice.text[language] } as const;
  // None depends on another, so they share a round trip.
  await Promise.all([
    ...keepers.read(tx).map((keep) => keep(tx, id, notice)),
    courierOf(tx)?.deliver(tx, { id, lineUserId, language }, notice) ??
      (lineUserId && sendLineMessage(tx, lineUserId, plainText)),
  ]);
}
