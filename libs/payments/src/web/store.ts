import { defineDraft } from '@krapao/api-client';
import type { PaymentStep, SourceChoice } from '../contract';

export const usePayDraft = defineDraft<{ paymentId: string; choice: SourceChoice }, PaymentStep>(
  'payments.pay',
);
