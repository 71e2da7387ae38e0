import { request } from '@krapao/api-client';
import { MINUTE_MS } from '@krapao/thai';
import { sendEmailCode } from '../../contract';
import { useEmailDraft } from '../store';

const CODE_LIFETIME_MS = 5 * MINUTE_MS;

export async function sendCode(email: string): Promise<void> {
  const { otpRef, resendAfterSeconds } = await request(sendEmailCode, { email });
  const now = Date.now();
  const resendAt = now + resendAfterSeconds * 1000;
  const expiresAt = now + CODE_LIFETIME_MS;
  useEmailDraft.setState({ sent: { email, otpRef, resendAt, expiresAt } });
}
