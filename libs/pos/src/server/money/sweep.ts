import { onlyRow, type Tx } from '@krapao/db';
import { lockAccounts } from '@krapao/ledger';
import { formatBaht } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { posErrors } from '../../contract/errors';
import { reasons } from '../ledger-terms';
import type { PosPorts } from '../ports';
import type { Store } from '../schema';
import { lockStore, updateStore } from '../stores/rows';
import {
  emptyFund,
  fitToCard,
  freeMoneyOn,
  lockWithCard,
  type Moved,
  moveOwnMoney,
} from './purses';
import { sweeps } from './schema';

type Locked = Awaited<ReturnType<typeof lockWithCard>>;

/** Only the nightly sweep is a standing order, which the owner's limits and face check let by. */
type Occasion = 'nightly' | 'asked';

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
  const addedSatang = Math.max(0, store.addedSatang - amount);
  await updateStore(tx, store, { sweepFailed: false, addedSatang });
  return { ...moved, sweepId: id };
}

/** The money crosses the card and is on hold at once, so the card's largest balance does not bound it. */
async function sweepToBank(
  tx: Tx,
  { payouts }: PosPorts,
  store: Store,
  locked: Locked,
  wanted: number,
  occasion: Occasion,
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
  // These were takings, so whatever the owner added is still to be given back.
  await updateStore(tx, store, { addedSatang: store.addedSatang });
  const order = {
    memberId: store.ownerId,
    accountId: account.id,
    amountSatang: amount - feeSatang,
    agreed: occasion === 'nightly',
  };
  const payout = {
    transactionId: await payouts.send(tx, order),
    number: account.number,
    feeSatang,
  };
  await tx.update(sweeps).set({ payout }).where(eq(sweeps.id, moved.sweepId));
  return moved;
}

/**
 * Only takings go to a bank. What the owner added goes back to their card, or the balance would be a
 * way to empty the card past its limits.
 */
async function sweepApart(
  tx: Tx,
  ports: PosPorts,
  store: Store,
  { wanted, accountId }: { wanted: number; accountId: number },
  occasion: Occasion,
): Promise<Moved> {
  const lock = (): Promise<Locked> => lockWithCard(tx, ports, store, accountId);
  const added = Math.min(wanted, store.addedSatang);
  const back = Math.min(added, (await ports.roomOnCard?.(tx, store.ownerId)) ?? added);
  const returned = back > 0 ? await sweepToCard(tx, store, await lock(), back) : undefined;
  const rest = await lockStore(tx, { storeId: store.id });
  try {
    const sent = await sweepToBank(tx, ports, rest, await lock(), wanted - added, occasion);
    return { ...sent, amountSatang: sent.amountSatang + (returned?.amountSatang ?? 0) };
  } catch (error) {
    if (returned && posErrors.is(error, 'sweep_too_small')) return returned;
    throw error;
  }
}

/** With the store locked. It leaves whatever is held, and what the owner keeps for refunds. */
export async function sweepStore(
  tx: Tx,
  ports: PosPorts,
  store: Store,
  occasion: Occasion,
): Promise<Moved> {
  if (!store.balanceAccountId) throw posErrors.refusal('nothing_to_move');
  const locked = await lockWithCard(tx, ports, store, store.balanceAccountId);
  // A store that has closed for good must be able to empty its balance, however small.
  const { shutAt, keepSatang, sweepAccountId } = store;
  const wanted = locked.purse.available - (shutAt ? 0 : keepSatang);
  if (sweepAccountId && !shutAt && wanted > 0)
    return sweepApart(tx, ports, store, { wanted, accountId: locked.purse.id }, occasion);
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
