import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { BY_OPERATOR } from '@krapao/ledger';
import { memberErrors } from '@krapao/member/contract';
import { lockMember, requireActive, type Member } from '@krapao/member/server';
import type { Refusal } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { bangkokDay, formatDate } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { creditErrors, parseProCode } from '../../contract';
import { forfeit, grant, lockCredit } from '../accounts';
import { hasClaimed } from '../gifts';
import { reasons } from '../ledger-terms';
import { batches, claims, codes } from '../schema';
import { creditSettings } from '../settings';
import { extendPlan, lockPlan, proUntil } from './plan';

export const CODE_PURPOSE = 'pro-code';

export function retryAfter(date: Date): Refusal {
  return creditErrors.refusal('upgrade_failed', {
    th: formatDate(date, 'th'),
    en: formatDate(date, 'en'),
  });
}

/** `vet` runs with everything locked, and gives the months. */
async function giveMonths(
  tx: Tx,
  memberId: string,
  vet: (member: Member) => Promise<number>,
): Promise<Date> {
  await lockPlan(tx, memberId);
  const account = await lockCredit(tx, memberId, 'pro');
  const member = await lockMember(tx, memberId);
  requireActive(member);
  const months = await vet(member);
  if (!(await proUntil(tx, memberId)))
    await forfeit(tx, account, reasons.credit_expired, BY_OPERATOR);
  await grant(
    tx,
    account,
    months * (await readSetting(tx, creditSettings.proCredit)),
    reasons.pro_credit,
  );
  return extendPlan(tx, memberId, months);
}

export function startTrial(tx: Tx, keys: Keys, memberId: string): Promise<Date> {
  return giveMonths(tx, memberId, async (member) => {
    if (member.tier !== 'verified') throw memberErrors.refusal('verify_identity_first');
    if (await hasClaimed(tx, keys, member, 'trial')) throw creditErrors.refusal('trial_claimed');
    const until = await proUntil(tx, memberId);
    if (until) throw retryAfter(until);
    await tx.insert(claims).values({ memberId, gift: 'trial', at: tx.now() });
    return 1;
  });
}

export function redeem(tx: Tx, keys: Keys, memberId: string, typed: string): Promise<Date> {
  return giveMonths(tx, memberId, async () => {
    const same = eq(codes.hash, keys.hash(CODE_PURPOSE, parseProCode(typed) ?? ''));
    const [code] = await tx.select().from(codes).where(same).for('no key update');
    const [batch] = code ? await tx.select().from(batches).where(eq(batches.id, code.batchId)) : [];
    if (!code || !batch) throw creditErrors.refusal('code_not_found');
    if (code.usedAt) throw creditErrors.refusal('code_used');
    if (batch.withdrawn || (batch.lastDay && batch.lastDay < bangkokDay(tx.now()))) {
      throw creditErrors.refusal('code_expired');
    }
    await tx.update(codes).set({ usedAt: tx.now() }).where(same);
    return batch.months;
  });
}
