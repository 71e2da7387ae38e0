import type { Tx } from '@krapao/db';
import { readSetting } from '@krapao/settings';
import { formatBaht } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { memberErrors } from '../contract';
import { coolingOffLimit, readCoolingOff } from './cooling-off';
import { lockMember, requireActive, type Member } from './read-member';
import { members, type OutflowBlock } from './schema';

/** An officer or support has terminated them, so nothing may leave, and no refund may land. */
export function isTerminated({ status, outflowBlocks }: Member): boolean {
  return status === 'terminated' || outflowBlocks.includes('identity');
}

function requireNoOutflowBlock({ outflowBlocks }: Member): void {
  if (outflowBlocks.includes('identity')) throw memberErrors.refusal('outflow_barred');
  if (outflowBlocks.includes('debt')) throw memberErrors.refusal('debt_outstanding');
}

export async function setOutflowBlock(
  tx: Tx,
  memberId: string,
  block: OutflowBlock,
  isOn: boolean,
): Promise<void> {
  const others = (await lockMember(tx, memberId)).outflowBlocks.filter((one) => one !== block);
  await tx
    .update(members)
    .set({ outflowBlocks: isOn ? [...others, block] : others })
    .where(eq(members.id, memberId));
}

/**
 * Every use case that lets value out calls this, after locking its ledger accounts. It holds the
 * member's row, so that no lock or loss of verification slips in before the commit, and applies the
 * cap that follows a recovery, unless the value stays theirs or was `agreed` earlier. Gives the
 * member as they are now.
 */
export async function approveOutflow(
  tx: Tx,
  memberId: string,
  satang: number,
  { agreed = false } = {},
): Promise<Member> {
  const member = await lockMember(tx, memberId);
  requireActive(member);
  if (satang > 0) requireNoOutflowBlock(member);
  const coolingOff = agreed ? null : await readCoolingOff(tx, member);
  if (!coolingOff) return member;

  if (satang > coolingOff.leftSatang) {
    throw memberErrors.refusal('cooling_off_limit', {
      limit: formatBaht(await readSetting(tx, coolingOffLimit)),
      left: formatBaht(coolingOff.leftSatang),
    });
  }
  await tx
    .update(members)
    .set({ coolingOffSpent: member.coolingOffSpent + satang })
    .where(eq(members.id, memberId));
  return member;
}
