import { onlyRow, sumOrZero, type Queryable, type Tx } from '@krapao/db';
import {
  type AccountName,
  openAccount,
  post,
  type Posting,
  readAccount,
  systemAccount,
} from '@krapao/ledger';
import { eq } from 'drizzle-orm';
import type { PrepaidMovement } from '../../contract/staff';
import { accountNames, reasons } from '../ledger-terms';
import { balanceChecks, orders } from '../schema';
import type { Supplier } from '../supplier/supplier';

/** Like a provider's account in `payments`, it is negative by what the supplier holds for us. */
const prepaidAccount = (db: Queryable): Promise<number> =>
  openAccount(db, { ownerId: null, asset: 'baht', name: accountNames['bills-prepaid'] });

export interface Prepaid {
  oursSatang: number;
  /** What pending orders will cost. The supplier may or may not have taken it yet. */
  pendingSatang: number;
}

export async function readPrepaid(db: Queryable): Promise<Prepaid> {
  // In this order, an order that ends in between is counted twice rather than not at all.
  const pending = await db
    .select({ satang: sumOrZero(orders.costSatang) })
    .from(orders)
    .where(eq(orders.status, 'pending'));
  const { balance } = await readAccount(db, await prepaidAccount(db));
  return { oursSatang: 0 - balance, pendingSatang: onlyRow(pending).satang };
}

/**
 * What new orders may cost: the lower of our books and the supplier's last word. It takes no lock,
 * since an order that slips past is refused by the supplier and released.
 */
export async function spendableSatang(db: Queryable, supplier: Supplier): Promise<number> {
  if (!supplier.url) return 0;
  const { oursSatang, pendingSatang } = await readPrepaid(db);
  const [check] = await db.select().from(balanceChecks);
  return Math.min(oursSatang - pendingSatang, check?.theirsSatang ?? Infinity);
}

/** Adds `satang` to what the supplier holds for us, or takes from it. */
async function changePrepaid(
  tx: Tx,
  satang: number,
  against: AccountName,
  posting: Omit<Posting, 'moves'>,
): Promise<void> {
  if (satang === 0) return;
  const prepaid = await prepaidAccount(tx);
  const other = await systemAccount(tx, 'baht', against);
  const [from, to] = satang > 0 ? [prepaid, other] : [other, prepaid];
  await post(tx, { ...posting, moves: [{ from, to, amount: Math.abs(satang) }] });
}

/** A negative cost corrects an earlier one. */
export function bookCost(tx: Tx, orderId: string, satang: number): Promise<void> {
  return changePrepaid(tx, -satang, accountNames['cost-bills'], {
    reason: reasons.supplier_cost,
    source: `bill-order:${orderId}`,
  });
}

export const addsToPrepaid = (movement: PrepaidMovement): boolean =>
  movement === 'deposit' || movement === 'rebate';

export function bookMovement(
  tx: Tx,
  movement: PrepaidMovement,
  satang: number,
  proof: string,
): Promise<void> {
  const isOwnMoney = movement === 'deposit' || movement === 'withdrawal';
  return changePrepaid(
    tx,
    addsToPrepaid(movement) ? satang : -satang,
    accountNames[isOwnMoney ? 'bills-funding' : 'cost-bills'],
    {
      reason: isOwnMoney ? reasons.supplier_prepaid : reasons.supplier_cost,
      details: { note: proof },
    },
  );
}
