import { defineDraft } from '@krapao/api-client';
import type { CallOutput } from '@krapao/protocol';
import type { quoteTransfer, transfer } from '../contract';

export type TransferDraft = CallOutput<typeof quoteTransfer> & { note: string };

export const useTransferDraft = defineDraft<TransferDraft, CallOutput<typeof transfer>>(
  'wallet.transfer',
);
