import { defineDraft } from '@krapao/api-client';
import type { PaymentStep } from '@krapao/payments/contract';
import type { CallInput } from '@krapao/protocol';
import type { buy } from '../contract';

export type Purchase = Omit<CallInput<typeof buy>, 'pinCode'>;

export const usePurchase = defineDraft<Purchase, PaymentStep>('ai-credit.purchase');
