import { useKept } from '@krapao/api-client';
import { MINUTE_MS } from '@krapao/thai';

const CODE_LIFETIME_MS = 5 * MINUTE_MS;

export interface SentOtp {
  /** Where the code went, as the member should see it. */
  sentTo: string;
  otpRef: string;
  /** In milliseconds since 1970, by this device's clock. */
  resendAt: number;
}

interface OtpOnItsWay {
  sent: SentOtp | undefined;
  remember(reply: Omit<SentOtp, 'resendAt'> & { resendAfterSeconds: number }): void;
  forget(): void;
}

/** The code that a flow waits for. It outlasts a reload, since LINE drops the page while the SMS is read. */
export function useSentOtp(flow: string): OtpOnItsWay {
  const [sent, setSent] = useKept<SentOtp>(`otp.${flow}`, CODE_LIFETIME_MS);
  return {
    sent,
    remember: ({ sentTo, otpRef, resendAfterSeconds }) =>
      setSent({ sentTo, otpRef, resendAt: Date.now() + resendAfterSeconds * 1000 }),
    forget: () => setSent(undefined),
  };
}
