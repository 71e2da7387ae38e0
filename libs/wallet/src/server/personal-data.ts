import type { Queryable } from '@krapao/db';
import type { DeletionBlocker, PersonalData } from '@krapao/http';
import { readAccount } from '@krapao/ledger';
import { formatBaht } from '@krapao/thai';
import type { CardTransaction } from '../contract';
import { findCard } from './card/find-card';
import { viewCard } from './card/view-card';
import { readTransactions } from './history/read-transactions';

const PAGE_SIZE = 1000;

/** As the member's own screens show it, with the other party masked. */
async function wholeHistory(db: Queryable, accountId: number): Promise<CardTransaction[]> {
  const history: CardTransaction[] = [];
  let cursor: string | undefined;
  do {
    const page = await readTransactions(db, accountId, { cursor, limit: PAGE_SIZE });
    history.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return history;
}

const moneyLeft = (amount: string): DeletionBlocker => ({
  text: { th: `บัตร GCARD ยังมีเงินคงเหลือ ${amount}`, en: `Your GCARD still has ${amount}.` },
  wayOut: { to: '/transfer', label: { th: 'โอนเงินออกจากบัตร', en: 'Transfer it out' } },
});

const moneyHeld = (amount: string): DeletionBlocker => ({
  text: {
    th: `บัตร GCARD มีรายการรอดำเนินการ ${amount} กรุณารอให้รายการเสร็จสิ้น`,
    en: `${amount} on your GCARD is pending. Please wait for it to finish.`,
  },
  wayOut: {
    to: '/card_history?status=pending',
    label: { th: 'ดูรายการที่รอดำเนินการ', en: 'See what is pending' },
  },
});

export const walletPersonalData: PersonalData = {
  tables: {
    'wallet.cards': {
      export: 'included',
      erase: { kept: 'It ties a card number to its ledger records, which the law makes us keep.' },
    },
  },
  async export(db, memberId) {
    const card = await findCard(db, memberId);
    if (!card) return { card: null, history: [] };
    return {
      card: { ...(await viewCard(db, memberId)), openedAt: card.openedAt },
      history: await wholeHistory(db, card.accountId),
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
};
