import type { Tx } from '@krapao/db';
import { alertStaff } from '@krapao/staff/server';

const ALERTS = {
  stuck: {
    th: 'ยังไม่ทราบผล และใกล้ครบ 1 ชั่วโมงแล้ว กรุณาตรวจสอบที่หน้ารายการถอนเงิน',
    en: 'still has no outcome, and its hour is nearly up. See Payouts.',
  },
  'wrong-amount': {
    th: '2C2P แจ้งว่าจ่ายแล้วแต่ยอดไม่ตรงกัน ระบบยังกันยอดไว้',
    en: 'was paid for another amount, says 2C2P. Its hold stays.',
  },
  contradicted: {
    th: '2C2P แจ้งผลขัดกับที่บันทึกไว้ ระบบไม่ได้เปลี่ยนยอดเงิน กรุณาตรวจสอบกับ 2C2P',
    en: 'ended one way, and 2C2P now says another. No money was moved: check with 2C2P.',
  },
  unclaimed: {
    th: 'ถูกธนาคารตีกลับหลังสมาชิกลบบัญชี เงินอยู่ในบัญชี unclaimed-funds',
    en: 'came back after its member deleted their account. The money is in unclaimed-funds.',
  },
  refused: {
    th: '2C2P ไม่รับรายการเพราะยอดเงินหรือการตั้งค่าของเรา สมาชิกได้รับเงินคืนแล้ว',
    en: 'was refused by 2C2P because of our balance or set-up. The member has their money back.',
  },
};

export function alertAbout(
  tx: Tx,
  { id }: { id: string },
  problem: keyof typeof ALERTS,
): Promise<void> {
  const { th, en } = ALERTS[problem];
  return alertStaff(tx, {
    kind: `wallet.payout-${problem}`,
    subject: `payout:${id}`,
    text: { th: `รายการถอนเงิน ${id} ${th}`, en: `Payout ${id} ${en}` },
    roles: ['finance'],
  });
}
