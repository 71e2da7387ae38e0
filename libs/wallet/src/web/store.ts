import { defineDraft } from '@krapao/api-client';
import type { SourceChoice } from '@krapao/payments/contract';
import type { CallOutput } from '@krapao/protocol';
import type {
  quoteTopUp,
  quoteTransfer,
  quoteWithdrawal,
  topUp,
  transfer,
  withdraw,
} from '../contract';
import type { payShare } from '../contract/requests';
import type { RequestView, ShareView } from '../contract/requests';

export type TransferDraft = CallOutput<typeof quoteTransfer> & { note: string };

export const useTransferDraft = defineDraft<TransferDraft, CallOutput<typeof transfer>>(
  'wallet.transfer',
);

export type WithdrawalDraft = CallOutput<typeof quoteWithdrawal>;

export const useWithdrawalDraft = defineDraft<WithdrawalDraft, CallOutput<typeof withdraw>>(
  'wallet.withdrawal',
);

export type TopUpDraft = CallOutput<typeof quoteTopUp> & { choice: SourceChoice };

export const useTopUpDraft = defineDraft<TopUpDraft, CallOutput<typeof topUp>>('wallet.top-up');

export type ShareDraft = Pick<
  RequestView,
  'requestId' | 'requester' | 'toCardNo' | 'note' | 'feeSatang'
> &
  Pick<ShareView, 'position' | 'amountSatang'> & {
    /** What was ticked, in words. */
    dishes?: string;
  };

export const useShareDraft = defineDraft<ShareDraft, CallOutput<typeof payShare>>('wallet.share');
