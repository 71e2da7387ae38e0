import { slipVerify } from 'promptparse/validate';

export interface SlipReference {
  sendingBank: string;
  transRef: string;
}

/** The reference in a bank slip's small QR. It is unsigned: only the bank can say that it is real. */
export function parseSlipQr(text: string): SlipReference | null {
  try {
    const slip = slipVerify(text.trim(), true);
    return slip && { sendingBank: slip.sendingBank, transRef: slip.transRef };
  } catch {
    return null;
  }
}
