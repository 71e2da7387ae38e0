import { defineStore } from '@krapao/api-client';

export interface SentCode {
  email: string;
  otpRef: string;
  /** Both in milliseconds since 1970, by this device's clock. */
  resendAt: number;
  expiresAt: number;
}

/** Outlasts a reload, since LINE may drop the page while the member reads their mail. */
export const useEmailDraft = defineStore<{ sent: SentCode | null }>(
  { sent: null },
  { persistAs: 'account.email' },
);
