import { onlyRow, sumOrZero, type Tx } from '@krapao/db';
import { clearDebits, placeHold, systemAccount, voidHold } from '@krapao/ledger';
import { approveOutflow, lockMember, mobileHashOf, notifyMember } from '@krapao/member/server';
import { postPromo, share } from '@krapao/payments/server';
import { absoluteLink } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { dateText } from '@krapao/texts';
import { addMs, cleanTyped, DAY_MS, formatBaht, formatHundredths } from '@krapao/thai';
import { and, eq, ne, sql } from 'drizzle-orm';
import { type CashSale, claimRoute } from '../../contract/awards';
import { posErrors } from '../../contract/errors';
import { type Clerk, keepOwnersReason, madeTodayBy } from '../clerk';
import { accountNames, reasons } from '../ledger-terms';
import { newId } from '../new-id';
import { notice } from '../notices';
import type { PosContext, PosPorts } from '../ports';
import type { Store } from '../schema';
import { posSettings } from '../settings';
import { requireReady } from '../stores/readiness';
import type { Customer } from './find-customer';
import { awardRateOf, lockFund, updateAward } from './rows';
import { awards, type AwardRow } from './schema';

interface AwardOrder {
  store: Store;
  clerk: Clerk;
  customer: Customer;
  sale: CashSale;
}

/** One form for every way to type it: any case, spaces, Thai digits and a leading #. */
const cleanReceipt = (typed: string): string =>
  cleanTyped(typed).toUpperCase().replace(/\s/g, '').replace(/^#/, '');

async function priceOf(
  tx: Tx,
  context: PosContext,
  store: Store,
  satang: number,
): Promise<Pick<AwardRow, 'pointsHundredths' | 'costSatang'>> {
  const satangPerPoint = (await context.points?.(tx, store.ownerId))?.satangPerPoint ?? 100;
  const pointsHundredths = share(satang, await awardRateOf(tx, store), 100 * satangPerPoint);
  if (pointsHundredths === 0) throw posErrors.refusal('award_too_small');
  // Up, so that the store always pays what the points are worth.
  return { pointsHundredths, costSatang: Math.ceil((pointsHundredths * satangPerPoint) / 100) };
}

async function requireWithinCap(
  tx: Tx,
  { store, clerk }: AwardOrder,
  costSatang: number,
): Promise<void> {
  const cap = await readSetting(tx, posSettings.dailyAwardCap);
  const standing = and(madeTodayBy(tx, awards, store.id, clerk), ne(awards.status, 'voided'));
  const { today } = onlyRow(
    await tx
      .select({ today: sumOrZero(awards.costSatang) })
      .from(awards)
      .where(standing),
  );
  if (today + costSatang > cap)
    throw posErrors.refusal('award_cap', { left: formatBaht(Math.max(0, cap - today)) });
}

/** Pays an award out of the locked fund. Its outflow was approved when it was made. */
export async function payAward(
  tx: Tx,
  context: PosPorts,
  store: Store,
  award: AwardRow,
  { fundId, memberId }: { fundId: number; memberId: string },
): Promise<AwardRow> {
  const { id, pointsHundredths: hundredths, costSatang: amount } = award;
  const { name } = store;
  const sold = accountNames['store-points-sold'];
  if (award.holdId) await voidHold(tx, award.holdId);
  const granted = await postPromo(tx, {
    memberId,
    hundredths,
    from: await systemAccount(tx, 'points', sold),
    paidFor: [{ from: fundId, to: await systemAccount(tx, 'baht', sold), amount }],
    clearance: clearDebits([{ accountId: fundId, amount }]),
    reason: reasons.cash_award,
    source: `cash-award:${id}`,
    name: { th: name, en: name },
  });
  const ended = { holdId: null, mobileHash: null };
  if (!granted) return updateAward(tx, id, { ...ended, status: 'lapsed' });

  const day = dateText(addMs(granted.expiresAt, -1));
  await notifyMember(
    tx,
    memberId,
    notice('gotPoints', { name, day, points: formatHundredths(hundredths) }),
  );
  await context.loyalty?.stamp(tx, { id, memberId, storeId: store.id, satang: award.amountSatang });
  return updateAward(tx, id, {
    ...ended,
    memberId,
    status: 'given',
    journalId: granted.journal.id,
  });
}

/** With the store locked. It publishes no payment, so nothing that the operator funds hears of it. */
export async function giveAward(tx: Tx, context: PosContext, order: AwardOrder): Promise<AwardRow> {
  const { store, clerk, customer, sale } = order;
  await requireReady(tx, store);
  if (customer.memberId && [store.ownerId, clerk.memberId].includes(customer.memberId))
    throw posErrors.refusal('own_award');
  const receipt = cleanReceipt(sale.receipt);
  const same = and(
    eq(awards.storeId, store.id),
    eq(awards.receipt, receipt),
    sql`status <> 'voided'`,
  );
  if ((await tx.$count(awards, same)) > 0) throw posErrors.refusal('receipt_used');
  const price = await priceOf(tx, context, store, sale.amountSatang);
  const amount = price.costSatang;
  await requireWithinCap(tx, order, amount);

  const memberId = customer.mayTell ? customer.memberId : undefined;
  const fund = await lockFund(tx, store, memberId);
  if (fund.status !== 'open' || fund.available < amount) throw posErrors.refusal('fund_short');
  // In one order, since two owners may be giving each other points.
  if (memberId) for (const id of [memberId, store.ownerId].sort()) await lockMember(tx, id);
  await approveOutflow(tx, {
    memberId: store.ownerId,
    kind: 'payment',
    debits: [{ accountId: fund.id, asset: 'baht', amount }],
    satang: amount,
    to: { type: 'operator' },
  }).catch(keepOwnersReason);

  const row = {
    ...price,
    receipt,
    id: newId('aw'),
    storeId: store.id,
    shiftId: clerk.shiftId,
    keyId: clerk.keyId,
    amountSatang: sale.amountSatang,
    at: tx.now(),
    claimUntil: addMs(tx.now(), (await readSetting(tx, posSettings.claimDays)) * DAY_MS),
  };
  const made = onlyRow(
    await tx
      .insert(awards)
      .values({ ...row, status: 'unclaimed' })
      .returning(),
  );
  if (memberId) return payAward(tx, context, store, made, { fundId: fund.id, memberId });

  if (customer.memberId) {
    const link = absoluteLink(context.publicUrl, claimRoute(made.id));
    const points = formatHundredths(price.pointsHundredths);
    await notifyMember(
      tx,
      customer.memberId,
      notice('pointsWaiting', { name: store.name, points, link }, { link: claimRoute(made.id) }),
    );
  }
  const cause = { reason: reasons.cash_award, source: `cash-award:${made.id}` };
  const hold = await placeHold(tx, { ...cause, accountId: fund.id, amount, kind: 'lock' });
  return updateAward(tx, made.id, {
    holdId: hold.id,
    mobileHash: mobileHashOf(context.keys, customer.mobile),
  });
}
