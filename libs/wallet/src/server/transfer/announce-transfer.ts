import type { Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import type { Language } from '@krapao/protocol';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { partyOf, type Receipt } from './transfer-between-cards';

/** The note is left out: in our own voice, a stranger's text could pass for a notice from us. */
export async function announceTransfer(tx: Tx, receipt: Receipt): Promise<void> {
  const from = partyOf(receipt.from);
  const to = partyOf(receipt.to);
  const amount = formatBaht(receipt.amount);
  const footer = (language: Language, label: string): string =>
    `${formatDateTime(tx.now(), language)}\n${label} ${receipt.transactionId}`;
  const fee = (label: string): string =>
    receipt.fee > 0 ? `${label} ${formatBaht(receipt.fee)}\n` : '';
  const th = footer('th', 'เลขที่รายการ');
  const en = footer('en', 'Reference');

  await notifyMember(tx, receipt.from.holder, {
    th: `โอนเงินสำเร็จ ${amount}\nไปยัง ${to.name.th} (${to.number})\n${fee('ค่าธรรมเนียม')}${th}`,
    en: `You sent ${amount}\nTo ${to.name.en} (${to.number})\n${fee('Fee')}${en}`,
  });
  await notifyMember(tx, receipt.to.holder, {
    th: `เงินเข้า ${amount}\nจาก ${from.name.th} (${from.number})\n${th}`,
    en: `You received ${amount}\nFrom ${from.name.en} (${from.number})\n${en}`,
  });
}
