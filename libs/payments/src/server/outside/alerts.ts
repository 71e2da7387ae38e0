import type { Tx } from '@krapao/db';
import type { Localized } from '@krapao/protocol';
import { alertStaff } from '@krapao/staff/server';
import type { Charge, Provider } from '../schema';

export function alertFinance(
  tx: Tx,
  kind: string,
  subject: string,
  text: Localized,
): Promise<void> {
  return alertStaff(tx, { kind: `payments.${kind}`, subject, text, roles: ['finance'] });
}

export const alertWrongCurrency = (tx: Tx, { paymentId, reference }: Charge): Promise<void> =>
  alertFinance(tx, 'wrong-currency', `payment:${paymentId}`, {
    th: `รายการ ${reference} ถูกชำระเป็นสกุลเงินอื่น จึงไม่ได้บันทึกยอด กรุณาคืนเงินผ่านระบบของผู้ให้บริการ`,
    en: `${reference} was paid in another currency, so nothing was credited. Refund it at the provider.`,
  });

/** One subject for each provider, so that a flood of forgeries only counts up. */
export const alertBadCallback = (tx: Tx, provider: Provider): Promise<void> =>
  alertFinance(tx, 'bad-callback', `provider:${provider}`, {
    th: 'ได้รับการแจ้งชำระเงินที่ลายเซ็นผิดหรือไม่รู้จักเลขอ้างอิง จึงไม่ได้บันทึกยอด กรุณาตรวจสอบคีย์และรายการเดินบัญชี',
    en: 'A callback had a wrong signature or an unknown reference, so nothing was credited. Check the keys and the provider’s statement.',
  });

export const alertUnconfirmed = (tx: Tx, { paymentId, reference }: Charge): Promise<void> =>
  alertFinance(tx, 'unconfirmed-callback', `payment:${paymentId}`, {
    th: `ได้รับการแจ้งชำระเงินของรายการ ${reference} แต่ธนาคารไม่ยืนยันยอดนั้น ระบบบันทึกเฉพาะยอดที่ธนาคารยืนยัน`,
    en: `A callback for ${reference} named an amount that the bank does not confirm. Only what the bank confirms is credited.`,
  });
