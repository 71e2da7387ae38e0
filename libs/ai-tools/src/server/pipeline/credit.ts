import type { Queryable, Tx } from '@krapao/db';
import {
  lockAccounts,
  placeHold,
  postHold,
  readAccount,
  systemAccount,
  voidHold,
} from '@krapao/ledger';
import { approveOutflow } from '@krapao/member/server';
import { formatHundredths } from '@krapao/thai';
import { aiErrors } from '../../contract';
import { accountNames, reasons } from '../ledger-terms';
import type { Billing, CreditSource, CreditUse } from '../ports';
import type { Held } from '../schema';

/** A source, and what can be spent from each of its accounts. */
export interface Purse {
  source: CreditSource;
  parts: { accountId: number; amount: number }[];
  /** What its accounts have beyond the member's allowance. */
  overCap: number;
}

export const sumOf = (parts: readonly { amount: number }[]): number =>
  parts.reduce((sum, { amount }) => sum + amount, 0);

/** As much of each part, in order, as fits within `limit`. */
function upTo<Part extends { amount: number }>(parts: readonly Part[], limit: number): Part[] {
  return parts.map((part, index) => ({
    ...part,
    amount: Math.max(0, Math.min(part.amount, limit - sumOf(parts.slice(0, index)))),
  }));
}

export async function readPurses(
  db: Queryable,
  { creditSources }: Billing,
  memberId: string,
  only?: readonly number[],
): Promise<Purse[]> {
  const purses: Purse[] = [];
  for (const source of creditSources) {
    const ids = (await source.accounts(db, memberId)).filter((id) => only?.includes(id) ?? true);
    if (ids.length === 0) continue;
    const parts = [];
    for (const accountId of ids) {
      const { status, available } = await readAccount(db, accountId);
      parts.push({ accountId, amount: status === 'open' ? available : 0 });
    }
    const allowed = upTo(parts, (await source.allowance?.(db, memberId)) ?? Infinity);
    purses.push({ source, parts: allowed, overCap: sumOf(parts) - sumOf(allowed) });
  }
  return purses;
}

/** The sources are asked again under the lock, since the member may have changed corporate meanwhile. */
export async function lockPurses(tx: Tx, billing: Billing, memberId: string): Promise<Purse[]> {
  const ids: number[] = [];
  for (const source of billing.creditSources) ids.push(...(await source.accounts(tx, memberId)));
  await lockAccounts(tx, ids);
  return readPurses(tx, billing, memberId, ids);
}

async function tellSources(
  tx: Tx,
  sources: readonly CreditSource[],
  use: CreditUse,
  parts: Held[],
): Promise<void> {
  for (const source of sources) {
    const own = parts.filter((part) => part.source === source.name.en);
    if (own.length > 0) await source.record?.(tx, { ...use, amount: sumOf(own) });
  }
}

export async function holdCredit(tx: Tx, purses: Purse[], use: CreditUse): Promise<Held[]> {
  const offered = purses.flatMap(({ source, parts }) =>
    parts.map((part) => ({ ...part, source: source.name.en })),
  );
  if (sumOf(offered) < use.amount) {
    const uncapped = purses.reduce((sum, { overCap }) => sum + overCap, sumOf(offered));
    throw aiErrors.refusal(uncapped >= use.amount ? 'cap_reached' : 'credit_insufficient', {
      price: formatHundredths(use.amount),
      available: formatHundredths(sumOf(offered)),
    });
  }
  const parts = upTo(offered, use.amount).filter(({ amount }) => amount > 0);
  // Credit was counted in baht when it was bought, but a debt or a termination still stops it.
  const { clearance } = await approveOutflow(tx, {
    memberId: use.memberId,
    kind: 'use',
    debits: parts.map(({ accountId, amount }) => ({ accountId, asset: 'credit', amount })),
    satang: 0,
    to: { type: 'operator' },
    agreed: true,
  });
  const holds: Held[] = [];
  for (const part of parts) {
    const { id } = await placeHold(tx, {
      accountId: part.accountId,
      amount: part.amount,
      reason: reasons.ai_use,
      clearance,
      details: { to: { name: use.tool } },
    });
    holds.push({ ...part, holdId: id });
  }
  await tellSources(
    tx,
    purses.map(({ source }) => source),
    use,
    holds,
  );
  return holds;
}

/** Charges `use.amount` from the holds, in their order, and frees the rest. */
export async function settleCredit(
  tx: Tx,
  billing: Billing,
  holds: Held[],
  use: CreditUse,
): Promise<void> {
  await lockAccounts(
    tx,
    holds.map(({ accountId }) => accountId),
  );
  const charges = upTo(holds, use.amount);
  for (const { holdId, amount } of charges) {
    if (amount === 0) await voidHold(tx, holdId);
    else
      await postHold(tx, holdId, [
        { to: await systemAccount(tx, 'credit', accountNames['ai-income']), amount },
      ]);
  }
  await tellSources(tx, billing.creditSources, use, charges);
}
