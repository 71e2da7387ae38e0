import { defineDraft } from '@krapao/api-client';
import type { CallOutput } from '@krapao/protocol';
import type { ClaimReceipt, getReportOptions } from '../contract';

export type ClaimDraft = NonNullable<CallOutput<typeof getReportOptions>['claim']> & {
  transactionId: string;
};

export const useClaimDraft = defineDraft<ClaimDraft, ClaimReceipt>('care.claim');

export const useRefundDraft = defineDraft<{ caseId: string }, Record<string, never>>('care.refund');
