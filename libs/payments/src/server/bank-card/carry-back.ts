import type { Tx } from '@krapao/db';
import type { Purses } from '../payment/purses';
import type { Payment } from '../schema';
import {
  addBankCardMoney,
  NO_BANK_CARD_MONEY,
  readBankCardMoney,
  takeBankCardMoney,
  type BankCardMoney,
} from './money';

interface RefundFlow {
  /** The baht that the payer gets. */
  satang: number;
  /** The baht that the payee gives up, which is less by their fee. */
  fromPayee: number;
  /** The payer's card, where the money lands on it. */
  toAccountId: number | undefined;
}

/**
 * A refund brings bank-card money back as such. So does one that a store can only fund with other
 * buyers' bank-card money, or refunding a clean sale would wash it. Gives what is left to bring back.
 */
export async function carryBack(
  tx: Tx,
  payment: Payment,
  { payee }: Purses,
  { satang, fromPayee, toAccountId }: RefundFlow,
): Promise<number> {
  const own = Math.min(satang, payment.bankCardSatang);
  const isHeld = payment.bankCardFreeAt !== null && payment.bankCardFreeAt > tx.now();
  let back: BankCardMoney = isHeld
    ? { satang: own, freeAt: payment.bankCardFreeAt }
    : NO_BANK_CARD_MONEY;

  if (payee?.asset === 'baht') {
    const free = payee.available - (await readBankCardMoney(tx, payee.id)).satang;
    const due = Math.min(fromPayee, Math.max(back.satang, fromPayee - free));
    const taken = await takeBankCardMoney(tx, payee.id, due);
    // The later date, or an old payment's refund would cut short the wait of a fresh one.
    const isLater = taken.freeAt && (!back.freeAt || taken.freeAt > back.freeAt);
    back = {
      satang: Math.max(back.satang, taken.satang),
      freeAt: isLater ? taken.freeAt : back.freeAt,
    };
  }
  if (toAccountId === undefined) return payment.bankCardSatang;
  await addBankCardMoney(tx, toAccountId, back);
  return payment.bankCardSatang - own;
}
