import type { Beneficiary } from '../payout-account/beneficiary';

export const NOTIFICATION_PATH = '/api/v1/wallet/payoutNotification';

export interface PayoutRequest {
  /** The provider takes each once, so sending it again cannot pay twice. */
  requestId: string;
  transactionId: string;
  amountSatang: number;
  beneficiary: Beneficiary;
  at: Date;
}

export interface PayoutAnswer {
  /**
   * `rejected`: over the member's account. `refused`: by the provider, through our own fault. `returned`: the bank
   * sent the money back. `timed_out`: the provider has stopped waiting for the bank, and cannot say.
   * `unknown`: it gave no answer that can be believed.
   */
  outcome:
    | 'paid'
    | 'accepted'
    | 'rejected'
    | 'refused'
    | 'returned'
    | 'timed_out'
    | 'not_found'
    | 'unknown';
  /** The provider's own code, for staff. */
  code: string;
  amountSatang?: number;
  bankReference?: string;
}

/** Neither call rejects: no answer is the outcome `unknown`. */
export interface PayoutGateway {
  /** Undefined while the provider has no key. */
  url?: string;
  paysTo(type: Beneficiary['type']): boolean;
  send(request: PayoutRequest): Promise<PayoutAnswer>;
  inquire(requestId: string): Promise<PayoutAnswer>;
  /** The request that a notification names. Its signature has no published recipe, so it proves nothing. */
  readNotification(body: unknown): Promise<string | undefined>;
}
