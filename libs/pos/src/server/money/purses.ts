import type { Tx } from '@krapao/db';
import {
  type Account,
  BY_OPERATOR,
  isShut,
  type Journal,
  lockAccounts,
  openAccount,
  type Party,
  post,
  type Reason,
} from '@krapao/ledger';
import { approveOutflow, type Outflow } from '@krapao/member/server';
import { passOnBankCardMoney, readBankCardMoney } from '@krapao/payments/server';
import { formatBaht } from '@krapao/thai';
import { posErrors } from '../../contract/errors';
import { accountNames, reasons } from '../ledger-terms';
import type { PosPorts } from '../ports';
import type { Store } from '../schema';
import { updateStore } from '../stores/rows';

export interface Moved {
  journal: Journal;
  amountSatang: number;
}

/** The id of a store's balance or fund, opened on first use. The store is locked. */
export async function openPurse(tx: Tx, store: Store, purse: 'balance' | 'fund'): Promise<number> {
  const name = accountNames[`store-${purse}`];
  const id = await openAccount(tx, {
    ownerId: store.ownerId,
    asset: 'baht',
    name,
    branch: store.id,
  });
  await updateStore(tx, store, { [`${purse}AccountId`]: id });
  return id;
}

/** Locks one of a store's accounts together with its owner's card. */
export async function lockWithCard(
  tx: Tx,
  ports: PosPorts,
  store: Store,
  accountId: number,
): Promise<{ purse: Account; card: Account & { party: Party } }> {
  const found = (await ports.card?.(tx, store.ownerId))?.account;
  if (!found) throw posErrors.refusal('owner_card_not_ready');
  const [purse, card] = await lockAccounts(tx, [accountId, found.id]);
  if (isShut(card)) throw posErrors.refusal('owner_card_not_ready');
  return { purse, card: { ...card, party: found.party } };
}

interface OwnMove {
  from: Account & { party?: Party };
  to: Account & { party?: Party };
  amount: number;
  reason: Reason;
  byOperator?: boolean;
}

/**
 * Between a store and its owner's card, both locked. Bank-card money keeps its date. The journal has
 * no source, so that a scam report's trail follows it as it does a transfer.
 */
export async function moveOwnMoney(
  tx: Tx,
  { ownerId, name }: Store,
  { from, to, amount, reason, byOperator }: OwnMove,
): Promise<Moved> {
  const outflow: Outflow = {
    memberId: ownerId,
    kind: 'conversion',
    debits: [{ accountId: from.id, asset: 'baht', amount }],
    satang: amount,
    to: { type: 'member', id: ownerId },
    agreed: true,
  };
  const clearance = byOperator ? BY_OPERATOR : (await approveOutflow(tx, outflow)).clearance;
  await passOnBankCardMoney(tx, { from: from.id, to: to.id, satang: amount });
  const store = { name: { th: name, en: name } };
  const journal = await post(tx, {
    reason,
    clearance,
    details: { from: from.party ?? store, to: to.party ?? store },
    moves: [{ from: from.id, to: to.id, amount }],
  });
  return { journal, amountSatang: amount };
}

/** What is neither held nor bank-card money in its waiting period. */
export async function freeMoneyOn(tx: Tx, { id, available }: Account): Promise<number> {
  return Math.max(0, available - (await readBankCardMoney(tx, id)).satang);
}

/** Cuts an amount to what the card can take. */
export async function fitToCard(
  tx: Tx,
  ports: PosPorts,
  store: Store,
  satang: number,
): Promise<number> {
  if (satang <= 0) throw posErrors.refusal('nothing_to_move');
  const room = (await ports.roomOnCard?.(tx, store.ownerId)) ?? satang;
  if (room <= 0) throw posErrors.refusal('store_card_full');
  return Math.min(satang, room);
}

/** Bank-card money cannot be added: points for cash would carry it off without its date. */
export async function addMoney(
  tx: Tx,
  ports: PosPorts,
  store: Store,
  which: 'balance' | 'fund',
  amount: number,
): Promise<Moved> {
  if (store.shutAt && which === 'fund') throw posErrors.refusal('store_shut');
  const accountId = which === 'fund' ? await openPurse(tx, store, 'fund') : store.balanceAccountId;
  if (!accountId) throw posErrors.refusal('nothing_to_move');
  const { purse, card } = await lockWithCard(tx, ports, store, accountId);
  if (card.status !== 'open') throw posErrors.refusal('owner_card_not_ready');
  const free = await freeMoneyOn(tx, card);
  if (free < amount) throw posErrors.refusal('owner_card_short', { free: formatBaht(free) });
  if (which === 'balance')
    await updateStore(tx, store, { addedSatang: store.addedSatang + amount });
  return moveOwnMoney(tx, store, { from: card, to: purse, amount, reason: reasons.store_funding });
}

/** Gives the card all of the fund that no claim is holding. */
export async function emptyFund(
  tx: Tx,
  ports: PosPorts,
  store: Store,
  byOperator = false,
): Promise<Moved> {
  if (!store.fundAccountId) throw posErrors.refusal('nothing_to_move');
  const { purse, card } = await lockWithCard(tx, ports, store, store.fundAccountId);
  const amount = await fitToCard(tx, byOperator ? {} : ports, store, purse.available);
  return moveOwnMoney(tx, store, {
    from: purse,
    to: card,
    amount,
    byOperator,
    reason: reasons.store_fund_returned,
  });
}
