import type { DeletionBlocker, PersonalData } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { readAccount } from '@krapao/ledger';
import { formatBaht } from '@krapao/thai';
import { and, eq, isNotNull, ne, or } from 'drizzle-orm';
import { maskCardNo } from '../contract';
import { requests, shares } from './schema';
import { findCard } from './card/find-card';
import { viewCard } from './card/view-card';
import { readAllTransactions } from './history/read-transactions';
import { readNotebook } from './notebook/notebook';
import { openBeneficiary } from './payout-account/beneficiary';
import { accountsOf } from './payout-account/read-accounts';
import { payoutAccounts, rejectedNumbers, savedReceivers } from './schema';
import { t } from './texts';

const moneyLeft = (amount: string): DeletionBlocker => ({
  text: t('deletion.moneyLeft', { amount }),
  wayOut: {
    to: '/payout?closing=1',
    label: t('deletion.withdrawAll'),
  },
});

const moneyHeld = (amount: string): DeletionBlocker => ({
  text: t('deletion.moneyHeld', { amount }),
  wayOut: {
    to: '/card_history?status=pending',
    label: t('deletion.seePending'),
  },
});

const KEPT_WITH_LEDGER = { kept: 'It belongs to ledger records, which the law makes us keep.' };

export const walletPersonalData = (keys: Keys): PersonalData => ({
  tables: {
    'wallet.cards': { export: 'included', erase: KEPT_WITH_LEDGER },
    'wallet.printed_cards': { export: 'included', erase: KEPT_WITH_LEDGER },
    'wallet.payouts': { export: 'included', erase: KEPT_WITH_LEDGER },
    'wallet.payout_accounts': { export: 'included', erase: 'deleted' },
    'wallet.rejected_numbers': {
      export: { withheld: 'Hashes of account numbers' },
      erase: 'deleted',
    },
    'wallet.requests': { export: 'included', erase: 'deleted' },
    'wallet.shares': { export: 'included', erase: KEPT_WITH_LEDGER },
    'wallet.saved_receivers': { export: 'included', erase: 'deleted' },
  },
  async export(db, memberId) {
    const card = await findCard(db, memberId);
    return {
      card: card ? { ...(await viewCard(db, memberId)), openedAt: card.openedAt } : null,
      history: card ? await readAllTransactions(db, card.accountId) : [],
      payoutAccounts: (await accountsOf(db, memberId)).map(({ beneficiary, status, reason }) => ({
        ...openBeneficiary(keys, beneficiary),
        status,
        reason,
      })),
      paidByMobile: card?.paidByMobile ?? false,
      requests: await db
        .select({
          note: requests.note,
          at: requests.createdAt,
          name: shares.name,
          satang: shares.amount,
          status: shares.status,
        })
        .from(requests)
        .innerJoin(shares, eq(shares.requestId, requests.id))
        .where(eq(requests.memberId, memberId)),
      receipts: await db
        .select({ note: requests.note, at: requests.createdAt, receipt: requests.receipt })
        .from(requests)
        .where(and(eq(requests.memberId, memberId), isNotNull(requests.receipt))),
      notebook: (await readNotebook(db, memberId)).map(({ nickname, name, cardNo }) => ({
        nickname,
        name,
        cardNo: maskCardNo(cardNo),
      })),
    };
  },
  async blockers(db, memberId) {
    const card = await findCard(db, memberId);
    if (!card) return [];
    const { available, held } = await readAccount(db, card.accountId);
    return [
      ...(available > 0 ? [moneyLeft(formatBaht(available))] : []),
      ...(held > 0 ? [moneyHeld(formatBaht(held))] : []),
    ];
  },
  async erase(tx, memberId) {
    await tx.delete(requests).where(eq(requests.memberId, memberId));
    await tx.delete(shares).where(and(eq(shares.payerId, memberId), ne(shares.status, 'paid')));
    await tx.delete(rejectedNumbers).where(eq(rejectedNumbers.memberId, memberId));
    await tx.delete(payoutAccounts).where(eq(payoutAccounts.memberId, memberId));
    await tx
      .delete(savedReceivers)
      .where(or(eq(savedReceivers.memberId, memberId), eq(savedReceivers.receiverId, memberId)));
  },
});
