import type { Queryable } from '@krapao/db';
import type { Account } from '@krapao/ledger';
import { readBankCardMoney } from '@krapao/payments/server';
import { formatBaht, formatDate } from '@krapao/thai';
import { walletErrors } from '../../contract';

/** For a transfer or a withdrawal, which money that came from a bank card lately cannot pay. */
export async function requireFunds(
  db: Queryable,
  account: Account,
  { amount, fee }: { amount: number; fee: number },
): Promise<void> {
  if (account.status === 'frozen') throw walletErrors.refusal('card_frozen');
  if (account.status !== 'open') throw walletErrors.refusal('card_not_ready');
  const details = { available: formatBaht(account.available), fee: formatBaht(fee) };
  if (account.available < amount) throw walletErrors.refusal('balance_insufficient', details);
  if (account.available < amount + fee)
    throw walletErrors.refusal('balance_insufficient_for_fee', details);

  const { satang, freeAt } = await readBankCardMoney(db, account.id);
  if (!freeAt || amount + fee <= account.available - satang) return;
  throw walletErrors.refusal('bank_card_money', {
    held: formatBaht(satang),
    free: formatBaht(Math.max(0, account.available - satang)),
    th: formatDate(freeAt, 'th'),
    en: formatDate(freeAt, 'en'),
  });
}
