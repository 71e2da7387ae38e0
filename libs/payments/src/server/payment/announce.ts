import type { Tx } from '@krapao/db';
import type { Party } from '@krapao/ledger';
import { notifyMember, requireMember } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { formatBaht, formatDateTime } from '@krapao/thai';
import type { Payment } from '../schema';

export async function tell(
  tx: Tx,
  memberId: string,
  text: Localized,
  reference: string,
): Promise<void> {
  await notifyMember(tx, await requireMember(tx, memberId), {
    th: `${text.th}\n${formatDateTime(tx.now(), 'th')}\nเลขที่รายการ ${reference}`,
    en: `${text.en}\n${formatDateTime(tx.now(), 'en')}\nReference ${reference}`,
  });
}

export async function announceSettled(
  tx: Tx,
  { memberId, payeeMemberId, description, ...payment }: Payment,
  { from }: { from: Party },
): Promise<void> {
  const amount = formatBaht(payment.amountSatang);
  const reference = payment.transactionId ?? payment.id;
  const paid = {
    th: `ชำระเงินสำเร็จ ${amount}\n${description.th}`,
    en: `You paid ${amount}\n${description.en}`,
  };
  const received = {
    th: `เงินเข้า ${amount}\n${description.th}\nจาก ${from.name.th}`,
    en: `You received ${amount}\n${description.en}\nFrom ${from.name.en}`,
  };
  if (payeeMemberId !== memberId) await tell(tx, memberId, paid, reference);
  if (payeeMemberId) await tell(tx, payeeMemberId, received, reference);
}
