import type { Tx } from '@krapao/db';
import type { Party } from '@krapao/ledger';
import { type Notice, notifyMember } from '@krapao/member/server';
import { dateTimeText, localize } from '@krapao/texts';
import { formatBaht } from '@krapao/thai';
import { notice } from '../notices';
import { partyOf, type Receipt } from './transfer-between-cards';

/** The note is left out: in our own voice, a stranger's text could pass for a notice from us. */
export async function announceTransfer(tx: Tx, receipt: Receipt): Promise<void> {
  const from = partyOf(receipt.from);
  const to = partyOf(receipt.to);
  const transfer = {
    amount: formatBaht(receipt.amount),
    fee: formatBaht(receipt.fee),
    time: dateTimeText(tx.now()),
    reference: receipt.transactionId,
  };
  const sent = receipt.fee > 0 ? 'transferSentWithFee' : 'transferSent';
  const slipWith = (party: Party, fee = 0): Pick<Notice, 'link' | 'receipt'> => ({
    link: `/card_history_detail?id=${receipt.transactionId}`,
    receipt: {
      amount: localize(() => transfer.amount),
      hundredths: receipt.amount,
      party: party.name,
      reference: receipt.transactionId,
      fee: fee > 0 ? localize(() => transfer.fee) : undefined,
      isTransfer: true,
    },
  });
  const toSender = notice(sent, { ...transfer, ...to }, slipWith(to, receipt.fee));
  const toReceiver = notice('transferReceived', { ...transfer, ...from }, slipWith(from));
  await Promise.all([
    notifyMember(tx, receipt.from.holder, toSender),
    notifyMember(tx, receipt.to.holder, toReceiver),
  ]);
}
