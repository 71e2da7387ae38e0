import { onlyRow, type Tx } from '@krapao/db';
import { lockAccounts } from '@krapao/ledger';
import { formatBaht } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { posErrors } from '../../contract/errors';
import { reasons } from '../ledger-terms';
import type { PosPorts } from '../ports';
import { type Store, sweeps } from '../schema';
import { updateStore } from '../stores/rows';
import {
  emptyFund,
  fitToCard,
  freeMoneyOn,
  lockWithCard,
  type Moved,
  moveOwnMoney,
} from './purses';

type Locked = Awaited<ReturnType<typeof lockWithCard>>;

async function sweepToCard(
  tx: Tx,
  store: Store,
  { purse, card }: Locked,
  amount: number,
  byOperator = false,
): Promise<Moved & { sweepId: number }> {
  const moved = await moveOwnMoney(tx, store, {
    from: purse,
    to: card,
    amount,
    byOperator,
    reason: reasons.store_sweep,
  });
  const row = {
    storeId: store.id,
    journalId: moved.journal.id,
    transactionId: moved.journal.reference,
    sweptSatang: amount,
    leftSatang: purse.balance - amount,
    at: tx.now(),
  };
  const { id } = onlyRow(await tx.insert(sweeps).values(row).returning());
  await updateStore(tx, store, { sweepFailed: false });
  return { ...moved, sweepId: id };
}

/** The money crosses the card and is on hold at once, so the card's largest balance does not bound it. */
async function sweepToBank(
  tx: Tx,
  { payouts }: PosPorts,
  store: Store,
  locked: Locked,
  wanted: number,
): Promise<Moved> {
  const terms = await payouts?.read(tx, store.ownerId);
  const account = terms?.accounts.find(({ id }) => id === store.sweepAccountId);
  if (!payouts || !terms || !account) throw posErrors.refusal('sweep_account_unusable');
  if (locked.card.status !== 'open') throw posErrors.refusal('owner_card_not_ready');

  const { feeSatang, minimumSatang } = terms;
  const amount = Math.min(wanted, await freeMoneyOn(tx, locked.purse));
  if (amount < minimumSatang + feeSatang)
    throw posErrors.refusal('sweep_too_small', { least: formatBaht(minimumSatang + feeSatang) });
  const moved = await sweepToCard(tx, store, locked, amount);
  const order = {
    memberId: store.ownerId,
    accountId: account.id,
    amountSatang: amount - feeSatang,
  };
  const payout = {
    transactionId: await payouts.send(tx, order),
    number: account.number,
    feeSatang,
  };
  await tx.update(sweeps).set({ payout }).where(eq(sweeps.id, moved.sweepId));
  return moved;
}

/** With the store locked. It leaves whatever is held, and what the owner keeps for refunds. */
export async function sweepStore(tx: Tx, ports: PosPorts, store: Store): Promise<Moved> {
  if (!store.balanceAccountId) throw posErrors.refusal('nothing_to_move');
  const locked = await lockWithCard(tx, ports, store, store.balanceAccountId);
  // A store that has closed for good must be able to empty its balance, however small.
  const { shutAt, keepSatang, sweepAccountId } = store;
  const wanted = locked.purse.available - (shutAt ? 0 : keepSatang);
  if (sweepAccountId && !shutAt && wanted > 0) return sweepToBank(tx, ports, store, locked, wanted);
  return sweepToCard(tx, store, locked, await fitToCard(tx, ports, store, wanted));
}

/** A terminated owner can ask for nothing. Their money goes to their card, for finance's final payout. */
export async function windUpStore(tx: Tx, ports: PosPorts, store: Store): Promise<void> {
  const { balanceAccountId, fundAccountId } = store;
  const card = (await ports.card?.(tx, store.ownerId))?.account?.id;
  const locked = await lockAccounts(
    tx,
    [balanceAccountId, fundAccountId, card].flatMap((id) => id ?? []),
  );
  for (const { id, available } of locked.filter((account) => account.available > 0)) {
    if (id === fundAccountId) await emptyFund(tx, ports, store, true);
    if (id === balanceAccountId)
      await sweepToCard(tx, store, await lockWithCard(tx, ports, store, id), available, true);
  }
}
