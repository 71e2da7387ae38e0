import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { mapInSlices } from '@krapao/load';
import { bankReferencesOf } from '@krapao/payments/server';
import { readSettings } from '@krapao/settings';
import { and, eq, gte } from 'drizzle-orm';
import { addDays } from '../days';
import { bankSettings } from '../settings';
import { isUnmatched, providerAccounts, readTransitDays } from './items';
import { pairUp } from './pair-up';
import { bankItems, bankLines } from './schema';

export const LINE_PURPOSE = 'finance-bank-line';

// Further back than any setting lets money be in transit.
const LOOK_BACK_DAYS = 35;

const SAVE_ITEMS = `
  update finance.bank_items i set line_id = m.line_id, banked_on = m.day
    from unnest($1::bigint[], $2::bigint[], $3::date[]) m (entry_id, line_id, day) where i.entry_id = m.entry_id`;
const SAVE_LINES = `
  update finance.bank_lines l set state = 'matched', fee_satang = m.fee
    from unnest($1::bigint[], $2::bigint[]) m (id, fee) where l.id = m.id`;

/** Matches whatever is open on both sides. The caller has locked the bank. */
export async function matchOpen(tx: Tx, keys: Keys): Promise<void> {
  const stored = await tx
    .select()
    .from(bankLines)
    .where(eq(bankLines.state, 'open'))
    .orderBy(bankLines.day, bankLines.id);
  const [first] = stored;
  if (!first) return;
  const open = await tx
    .select()
    .from(bankItems)
    .where(and(isUnmatched, gte(bankItems.day, addDays(first.day, -LOOK_BACK_DAYS))))
    .orderBy(bankItems.day, bankItems.entryId);
  const known = await bankReferencesOf(
    tx,
    open.flatMap(({ source }) => source ?? []),
  );
  const transitDaysOf = await readTransitDays(tx);
  const slow = providerAccounts();

  const matches = await pairUp(
    await mapInSlices(stored, (line) => ({
      ...line,
      text: keys.decrypt(LINE_PURPOSE, line.sealedText),
    })),
    open.map((item) => ({
      ...item,
      references: [item.reference, ...(known.get(item.source ?? '') ?? [])],
      transitDays: transitDaysOf(item.account),
      viaProvider: slow.includes(item.account),
    })),
    await readSettings(tx, bankSettings),
  );
  const pairs = matches.flatMap(({ line, items }) =>
    items.map(({ entryId }) => ({ entryId, line })),
  );
  await tx.query(SAVE_ITEMS, [
    pairs.map(({ entryId }) => entryId),
    pairs.map(({ line }) => line.id),
    pairs.map(({ line }) => line.day),
  ]);
  await tx.query(SAVE_LINES, [
    matches.map(({ line }) => line.id),
    matches.map(({ feeSatang }) => feeSatang),
  ]);
}
