import type { Db, Tx } from '@krapao/db';
import { voidHold } from '@krapao/ledger';
import { notifyMember, undoOutflow } from '@krapao/member/server';
import { revokePromo } from '@krapao/payments/server';
import { bangkokDay, formatHundredths } from '@krapao/thai';
import { and, lte, sql } from 'drizzle-orm';
import { posErrors } from '../../contract/errors';
import { reasons } from '../ledger-terms';
import { notice } from '../notices';
import type { PosPorts } from '../ports';
import type { Store } from '../schema';
import { lockAward, lockFund, updateAward } from './rows';
import { awards, type AwardRow } from './schema';

/** Or giving and voiding would use up the owner's daily limit. */
const uncount = (tx: Tx, { ownerId }: Store, { costSatang, at }: AwardRow): Promise<void> =>
  undoOutflow(tx, { memberId: ownerId, kind: 'payment', satang: costSatang, at });

async function release(
  tx: Tx,
  store: Store,
  award: AwardRow,
  status: 'voided' | 'lapsed',
): Promise<AwardRow> {
  await lockFund(tx, store);
  if (award.holdId) await voidHold(tx, award.holdId);
  await uncount(tx, store, award);
  return updateAward(tx, award.id, { status, holdId: null, mobileHash: null });
}

/** With the store locked. The fund gets its money back, and the receipt can earn again. */
export async function voidAward(
  tx: Tx,
  ports: PosPorts,
  store: Store,
  award: AwardRow,
): Promise<AwardRow> {
  const { id, memberId, journalId, pointsHundredths: hundredths } = award;
  if (award.status === 'voided') return award;
  if (bangkokDay(award.at) !== bangkokDay(tx.now())) throw posErrors.refusal('void_too_late');
  if (!memberId || !journalId) return release(tx, store, award, 'voided');

  const { name } = store;
  await lockFund(tx, store, memberId);
  const isBack = await revokePromo(tx, journalId, {
    memberId,
    hundredths,
    reason: reasons.cash_award_voided,
    source: `cash-award:${id}`,
    name: { th: name, en: name },
  });
  if (!isBack) throw posErrors.refusal('award_spent');
  await uncount(tx, store, award);
  await ports.loyalty?.unstamp(tx, id);
  await notifyMember(
    tx,
    memberId,
    notice('pointsVoided', { name, points: formatHundredths(hundredths) }),
  );
  return updateAward(tx, id, { status: 'voided' });
}

export async function lapseAwards(db: Db): Promise<void> {
  const due = and(sql`status = 'unclaimed'`, lte(awards.claimUntil, db.now()));
  for (const { id } of await db.select({ id: awards.id }).from(awards).where(due)) {
    await db.transaction(async (tx) => {
      const [store, award] = await lockAward(tx, id);
      if (award.status === 'unclaimed') await release(tx, store, award, 'lapsed');
    });
  }
}
