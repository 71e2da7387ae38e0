import { onlyRow, type Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { lockMember } from '@krapao/member/server';
import type { CallInput } from '@krapao/protocol';
import { and, eq } from 'drizzle-orm';
import { saveBill } from '../../contract';
import { parseReference } from '../../contract/billers';
import { billsErrors } from '../../contract/errors';
import { listSavedBills, MOST_SAVED, removeSavedBill } from '../../contract/saved';
import { findOnOffer, viewBiller } from '../catalogue/billers';
import { columnsOf, referencesOf } from '../orders/words';
import { type Biller, billers, savedBills } from '../schema';
import { nextReminder } from './reminders';

/** The first reference, and any other that will be the same next month. */
function lastingReferences({ product }: Biller, typed: readonly string[]): string[] {
  return [0, 1, 2].map((place) => {
    const field = product.fields.find((one) => one.place === place);
    const text = typed[place] ?? '';
    const fitting = field && !field.isMonthly ? parseReference(field, text) : null;
    // A scanned bill's may be longer than the one that people type.
    return fitting ?? (place === 0 ? parseReference({}, text) : null) ?? '';
  });
}

function needsScan({ product }: Biller, account: string): boolean {
  const field = product.fields.find(({ place }) => place === 0);
  return product.barcodeOnly || !field || parseReference(field, account) === null;
}

export async function keepBill(
  tx: Tx,
  memberId: string,
  input: CallInput<typeof saveBill>,
): Promise<string> {
  const { name, remindDay = null, billerId } = input;
  const biller = await findOnOffer(tx, 'bill', billerId);
  if (!biller) throw billsErrors.refusal('biller_not_served');
  const references = columnsOf(lastingReferences(biller, input.references));
  if (!references.account) throw billsErrors.refusal('reference_invalid');

  await lockMember(tx, memberId);
  const remindOn = remindDay === null ? null : nextReminder(remindDay, tx.now());
  const chosen = { ...references, name, remindDay, remindOn };
  const saved = await tx
    .insert(savedBills)
    .values({ ...chosen, memberId, billerId })
    .onConflictDoUpdate({
      target: [savedBills.memberId, savedBills.billerId, savedBills.account],
      set: chosen,
    })
    .returning({ id: savedBills.id });
  if ((await tx.$count(savedBills, eq(savedBills.memberId, memberId))) > MOST_SAVED)
    throw billsErrors.refusal('too_many_saved', { most: MOST_SAVED });
  return onlyRow(saved).id;
}

export const savedBillCalls: Handler[] = [
  handle(listSavedBills, async ({ db, caller }) => {
    const rows = await db
      .select({ saved: savedBills, biller: billers })
      .from(savedBills)
      .innerJoin(billers, eq(billers.id, savedBills.billerId))
      .where(eq(savedBills.memberId, caller.memberId))
      .orderBy(savedBills.name);
    return rows.map(({ saved, biller }) => ({
      savedId: saved.id,
      name: saved.name,
      remindDay: saved.remindDay,
      biller: viewBiller(biller),
      references: referencesOf(saved),
      needsScan: needsScan(biller, saved.account),
    }));
  }),

  handle(saveBill, async ({ db, caller, input }) => ({
    savedId: await db.transaction((tx) => keepBill(tx, caller.memberId, input)),
  })),

  handle(removeSavedBill, async ({ db, caller, input }) => {
    await db
      .delete(savedBills)
      .where(and(eq(savedBills.id, input.savedId), eq(savedBills.memberId, caller.memberId)));
    return {};
  }),
];
