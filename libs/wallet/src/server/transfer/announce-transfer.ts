import type { Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import { dateTimeText } from '@krapao/texts';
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
  await notifyMember(tx, receipt.from.holder, notice(sent, { ...transfer, ...to }));
  await notifyMember(tx, receipt.to.holder, notice('transferReceived', { ...transfer, ...from }));
}
