import type { Tx } from '@krapao/db';
import { notifyMember, requireMember } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { formatDateTime } from '@krapao/thai';
import type { Order } from '../schema';

/** `payments` tells of the payment itself, and of each refund. */
export const MESSAGES = {
  timeout: {
    th: 'หมดเวลาชำระเงินแล้ว เราจึงยกเลิกการจองสินค้า',
    en: 'It was not paid in time, so its items are no longer reserved.',
  },
  packed: { th: 'แพ็กสินค้าแล้ว และกำลังรอจัดส่ง', en: 'It is packed, and will be shipped soon.' },
  shipped: (carrier: string, number: string) => ({
    th: `จัดส่งแล้วโดย ${carrier}\nเลขพัสดุ ${number}`,
    en: `It was shipped by ${carrier}.\nTracking number ${number}`,
  }),
  delivered: (until: Date) => ({
    th: `จัดส่งสำเร็จแล้ว ขอคืนสินค้าได้ถึง ${formatDateTime(until, 'th')}`,
    en: `It was delivered. You can ask for a return until ${formatDateTime(until, 'en')}.`,
  }),
  cancelled: (reason: string) => ({
    th: `ร้านค้ายกเลิกคำสั่งซื้อ: ${reason}`,
    en: `The shop cancelled it: ${reason}`,
  }),
  returnAsked: {
    th: 'เราได้รับคำขอคืนสินค้าแล้ว และจะแจ้งผลให้ทราบทาง LINE',
    en: 'We have your return request, and will answer here in LINE.',
  },
  returnApproved: { th: 'อนุมัติคำขอคืนสินค้าแล้ว', en: 'Your return was approved.' },
  returnRejected: (reason: string) => ({
    th: `คำขอคืนสินค้าไม่ได้รับการอนุมัติ: ${reason}`,
    en: `Your return was not approved: ${reason}`,
  }),
};

export async function tellBuyer(
  tx: Tx,
  { id, memberId }: Order,
  { th, en }: Localized,
): Promise<void> {
  const text = { th: `คำสั่งซื้อ ${id}\n${th}`, en: `Order ${id}\n${en}` };
  await notifyMember(tx, await requireMember(tx, memberId), text);
}
