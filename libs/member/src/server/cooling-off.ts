import type { Tx } from '@krapao/db';
import { defineSetting, readSetting } from '@krapao/settings';
import { addMs, DAY_MS, formatBaht } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { memberErrors } from '../contract';
import { lockMember, requireActive, type Member } from './read-member';
import { members } from './schema';

export const coolingOffLimit = defineSetting({
  key: 'member.coolingOffLimit',
  kind: 'hundredths',
  label: {
    th: 'วงเงินออกใน 24 ชั่วโมงหลังรีเซ็ต PIN หรือย้ายบัญชี LINE (บาท)',
    en: 'Most that may leave in the 24 hours after a PIN reset or a new LINE account (baht)',
  },
  initial: 500_000,
});

/** After a PIN reset or a move to another LINE account. Doing that again gives no new allowance. */
export async function startCoolingOff(tx: Tx, memberId: string): Promise<void> {
  const { coolingOffUntil, coolingOffSpent } = await lockMember(tx, memberId);
  const underWay = coolingOffUntil !== null && coolingOffUntil > tx.now();
  await tx
    .update(members)
    .set({
      coolingOffUntil: addMs(tx.now(), DAY_MS),
      coolingOffSpent: underWay ? coolingOffSpent : 0,
    })
    .where(eq(members.id, memberId));
}

/**
 * Every use case that lets value out calls this, after locking its ledger accounts. It holds the
 * member's row, so that no lock or loss of verification slips in before the commit, and applies the
 * cap that follows a recovery. Gives the member as they are now.
 */
export async function approveOutflow(tx: Tx, memberId: string, satang: number): Promise<Member> {
  const member = await lockMember(tx, memberId);
  requireActive(member);
  if (!member.coolingOffUntil || member.coolingOffUntil <= tx.now()) return member;

  const limit = await readSetting(tx, coolingOffLimit);
  const left = Math.max(0, limit - member.coolingOffSpent);
  if (satang > left)
    throw memberErrors.refusal('cooling_off_limit', {
      limit: formatBaht(limit),
      left: formatBaht(left),
    });
  await tx
    .update(members)
    .set({ coolingOffSpent: member.coolingOffSpent + satang })
    .where(eq(members.id, memberId));
  return member;
}
