import type { Tx } from '@krapao/db';
import type { ServerModule } from '@krapao/http';
import { lockAccountsOf, setAccountStatus } from '@krapao/ledger';
import { lockMember, notifyMember, requireActive } from '@krapao/member/server';
import { accountErrors } from '../../contract';
import { findBlockers } from './blockers';

/** Money on its way in either lands first and blocks this, or finds its account closed. */
export async function deleteMember(
  tx: Tx,
  modules: readonly ServerModule[],
  memberId: string,
): Promise<void> {
  await lockAccountsOf(tx, memberId);
  const member = await lockMember(tx, memberId);
  requireActive(member);

  // Again, for an account that was opened while we waited for the locks.
  const accounts = await lockAccountsOf(tx, memberId);

  const blockers = await findBlockers(tx, modules, memberId);
  if (blockers.length > 0) throw accountErrors.refusal('deletion_blocked');

  for (const { id } of accounts) await setAccountStatus(tx, id, 'closed');
  for (const { personalData } of modules.toReversed()) await personalData?.erase?.(tx, memberId);
  await notifyMember(tx, member, {
    th: 'ลบบัญชีของคุณเรียบร้อยแล้ว ขอบคุณที่ใช้บริการ\nหากคุณไม่ได้ทำรายการนี้ กรุณาติดต่อเจ้าหน้าที่',
    en: 'Your account has been deleted. Thank you for being a member.\nIf this wasn’t you, please contact support.',
  });
}
