import { defineDraft } from '@krapao/api-client';
import type { AppLink, CallInput, Localized } from '@krapao/protocol';
import type { BillQuote, payBill, Placed, topUpMobile } from '../contract';

export interface TopUpDraft {
  input: Omit<CallInput<typeof topUpMobile>, 'pinCode'>;
  networkName: Localized;
}

export interface BillDraft {
  input: Omit<CallInput<typeof payBill>, 'pinCode'>;
  quote: BillQuote;
  /** The screen that made it. */
  editAt: AppLink;
}

export const useTopUpDraft = defineDraft<TopUpDraft, Placed>('bills.top-up');
export const useBillDraft = defineDraft<BillDraft, Placed>('bills.bill');
