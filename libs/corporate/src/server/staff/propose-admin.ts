import { rehearse, type Tx } from '@krapao/db';
import type { StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { readAccount } from '@krapao/ledger';
import { findMember, fullName } from '@krapao/member/server';
import type { DoneOrAsked, ParsedInput } from '@krapao/protocol';
import { defineApproval, DONE, recordAudit, requestApproval } from '@krapao/staff/server';
import { formatHundredths } from '@krapao/thai';
import { licenceErrors, nameAdmin } from '../../contract';
import { lockCorporate } from '../licence';
import { seatsUsed } from '../seats';
import { t } from '../texts';
import { appointAdmin } from './licences';

type Naming = ParsedInput<typeof nameAdmin>;

export const adminNaming = defineApproval<Naming & { memberId: string }>({
  kind: 'corporate.name-admin',
  roles: ['finance'],
  errors: nameAdmin.errors,
});

/** An admin spends the pool and can remove the others, so only an empty corporate's first is routine. */
export async function proposeAdmin(
  tx: Tx,
  keys: Keys,
  caller: StaffCaller,
  naming: Naming,
): Promise<DoneOrAsked> {
  const { corpId, mobile } = naming;
  const { name, poolId } = await lockCorporate(tx, corpId);
  const member = await findMember(tx, { mobile });
  if (!member) throw licenceErrors.refusal('no_such_member');
  const { balance } = await readAccount(tx, poolId);
  const record = { subject: `member:${member.id}`, details: { corpId } };

  if (balance === 0 && (await seatsUsed(tx, corpId)) === 0) {
    await appointAdmin(tx, keys, naming);
    await recordAudit(tx, caller, { ...record, action: adminNaming.kind });
    return DONE;
  }
  await rehearse(tx, () => appointAdmin(tx, keys, naming));
  const who = fullName(member);
  const pool = formatHundredths(balance);
  return requestApproval(tx, keys, caller, adminNaming, {
    ...record,
    data: { ...naming, memberId: member.id },
    summary: t('approvals.makeAdmin', { who, id: member.id, name, pool }),
  });
}
