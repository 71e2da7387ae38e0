import { handle, type Handler } from '@krapao/http';
import { getTransaction, listTransactions, walletErrors } from '../../contract';
import { findCard } from '../card/find-card';
import { readTransactions } from './read-transactions';

export const historyCalls: Handler[] = [
  handle(listTransactions, async ({ db, caller, input }) => {
    const card = await findCard(db, caller.memberId);
    return card ? readTransactions(db, card.accountId, input) : { items: [], nextCursor: null };
  }),
  handle(getTransaction, async ({ db, caller, input }) => {
    const card = await findCard(db, caller.memberId);
    const page = card && (await readTransactions(db, card.accountId, { ...input, limit: 1 }));
    if (!page?.items[0]) throw walletErrors.refusal('transaction_not_found');
    return page.items[0];
  }),
];
