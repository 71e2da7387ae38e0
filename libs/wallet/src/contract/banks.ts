import type { Localized } from '@krapao/protocol';

interface Bank {
  name: Localized;
  /** The usual length of an account number. Sources are thin, so another only draws a warning. */
  digits: number;
}

const bank = (th: string, en: string, digits = 10): Bank => ({ name: { th, en }, digits });

/** By the Bank of Thailand's code. */
export const BANKS: Record<string, Bank> = {
  '002': bank('ธนาคารกรุงเทพ', 'Bangkok Bank'),
  '004': bank('ธนาคารกสิกรไทย', 'Kasikornbank'),
  '006': bank('ธนาคารกรุงไทย', 'Krungthai Bank'),
  '011': bank('ธนาคารทหารไทยธนชาต', 'ttb'),
  '014': bank('ธนาคารไทยพาณิชย์', 'SCB'),
  '022': bank('ธนาคารซีไอเอ็มบี ไทย', 'CIMB Thai'),
  '024': bank('ธนาคารยูโอบี', 'UOB'),
  '025': bank('ธนาคารกรุงศรีอยุธยา', 'Krungsri'),
  '030': bank('ธนาคารออมสิน', 'Government Savings Bank', 12),
  '033': bank('ธนาคารอาคารสงเคราะห์', 'Government Housing Bank', 12),
  '034': bank('ธ.ก.ส.', 'BAAC', 12),
  '067': bank('ธนาคารทิสโก้', 'TISCO Bank', 14),
  '069': bank('ธนาคารเกียรตินาคินภัทร', 'Kiatnakin Phatra Bank'),
};

/** Where an account is held. One without a bank is reached through PromptPay. */
export function institutionOf(bankCode: string | null): Localized {
  return BANKS[bankCode ?? '']?.name ?? { th: 'พร้อมเพย์', en: 'PromptPay' };
}
