import { readCheckedTags, readTags } from './qr-tags';

export interface SlipReference {
  sendingBank: string;
  transRef: string;
}

const SLIP_API = '000001';

/** The reference in a bank slip's small QR. It is unsigned: only the bank can say that it is real. */
export function parseSlipQr(text: string): SlipReference | null {
  // Some banks drop the checksum's leading zeros.
  const whole = text.trim().replace(/(?<=9104)[0-9a-f]{1,3}$/i, (sum) => sum.padStart(4, '0'));
  const slip = readTags(readCheckedTags(whole)?.get('00') ?? '');
  const sendingBank = slip?.get('01');
  const transRef = slip?.get('02');
  return slip?.get('00') === SLIP_API && sendingBank && transRef ? { sendingBank, transRef } : null;
}
