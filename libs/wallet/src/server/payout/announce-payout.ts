import type { Tx } from '@krapao/db';
import { notifyMember, requireMember } from '@krapao/member/server';
import { formatBaht } from '@krapao/thai';
import type { Payout } from './open-payout';

/** Tells the member how it ended. */
export async function announcePayout(tx: Tx, payout: Payout): Promise<void> {
  const amount = formatBaht(payout.amount);
  const fee = formatBaht(payout.fee);
  const total = formatBaht(payout.amount + payout.fee);
  const { th, en } =
    payout.status === 'success'
      ? {
          th: `ถอนเงินสำเร็จ ${amount}\nค่าธรรมเนียม ${fee}`,
          en: `Your withdrawal of ${amount} has been paid.\nFee ${fee}`,
        }
      : {
          th: `ถอนเงิน ${amount} ไม่สำเร็จ\nคืนเงิน ${total} เข้าบัตรแล้ว`,
          en: `Your withdrawal of ${amount} did not go through.\n${total} is back on your card.`,
        };
  await notifyMember(tx, await requireMember(tx, payout.memberId), {
    th: `${th}\nเลขที่รายการ ${payout.id}`,
    en: `${en}\nReference ${payout.id}`,
  });
}
