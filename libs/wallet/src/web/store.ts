import { defineDraft } from '@krapao/api-client';
import type { CallOutput } from '@krapao/protocol';
import type { quoteTransfer, quoteWithdrawal, transfer, withdraw } from '../contract';

export type TransferDraft = CallOutput<typeof quoteTransfer> & { note: string };

export const useTransferDraft = defineDraft<TransferDraft, CallOutput<typeof transfer>>(
  'wallet.transfer',
);

export type WithdrawalDraft = CallOutput<typeof quoteWithdrawal>;

export const useWithdrawalDraft = defineDraft<WithdrawalDraft, CallOutput<typeof withdraw>>('wallet.withdrawal');
