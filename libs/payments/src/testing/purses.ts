import type { Queryable, Tx } from '@krapao/db';
import { openAccount, post, systemAccount } from '@krapao/ledger';
import { testAccount, testReason } from '@krapao/ledger/testing';
import type { CardSource, PointsSource } from '../server';
import type { Purse } from '../server/ports';

export type TestAsset = 'baht' | 'points';

const NAME = 'test-purse';

async function purseOf(db: Queryable, memberId: string, asset: TestAsset): Promise<Purse> {
  const [row] = await db.query<{ id: number }>(
    'select id from ledger.accounts where owner_id = $1 and asset = $2 and name = $3',
    [memberId, asset, NAME],
  );
  if (!row) return { unavailable: { th: 'ยังไม่ได้เปิดใช้', en: 'Not opened yet' } };
  return { account: { id: row.id, party: { name: { th: 'ทดสอบ ร.', en: 'Test M.' } } } };
}

export const testCard: CardSource = (db, memberId) => purseOf(db, memberId, 'baht');

export const testPoints: PointsSource = async (db, memberId) => ({
  ...(await purseOf(db, memberId, 'points')),
  satangPerPoint: 100,
});

/** Opens the member's test card or test points, adds to it, and gives its account's id. */
export async function fundPurse(
  tx: Tx,
  ownerId: string,
  asset: TestAsset,
  amount: number,
): Promise<number> {
  const to = await openAccount(tx, { ownerId, asset, name: testAccount(NAME) });
  const from = await systemAccount(tx, asset, testAccount('sandbox-funds'));
  if (amount > 0) await post(tx, { reason: testReason('top_up'), moves: [{ from, to, amount }] });
  return to;
}
