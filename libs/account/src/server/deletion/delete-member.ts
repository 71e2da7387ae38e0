import type { Tx } from '@krapao/db';
import type { ServerModule } from '@krapao/http';
import { lockAccountsOf, setAccountStatus } from '@krapao/ledger';
import { lockMember, notifyMember, requireActive } from '@krapao/member/server';
import { accountErrors } from '../../contract';
import { notice } from '../notices';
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
  await notifyMember(tx, member, notice('deleted'));
}
