import type { Tx } from '@krapao/db';
import { defineSetting, readSetting } from '@krapao/settings';
import { formatBaht } from '@krapao/thai';
import { and, eq, gt, sql } from 'drizzle-orm';
import { memberErrors } from '../contract';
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

/**
 * Counts value that leaves a member, and refuses it past the cap that follows a recovery. Every use
 * case that lets value out calls this, after locking its ledger accounts.
 */
export async function countOutflow(tx: Tx, memberId: string, satang: number): Promise<void> {
  const [cooling] = await tx
    .update(members)
    .set({ coolingOffSpent: sql`cooling_off_spent + ${satang}` })
    .where(and(eq(members.id, memberId), gt(members.coolingOffUntil, tx.now())))
    .returning({ spent: members.coolingOffSpent });
  if (!cooling) return;
  const limit = await readSetting(tx, coolingOffLimit);
  if (cooling.spent <= limit) return;
  const left = Math.max(0, limit - (cooling.spent - satang));
  throw memberErrors.refusal('cooling_off_limit', {
    limit: formatBaht(limit),
    left: formatBaht(left),
  });
}
