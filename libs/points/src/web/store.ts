import { defineDraft } from '@krapao/api-client';
import type { CallOutput } from '@krapao/protocol';
import type { BotOffer, buyBot, Receiver, transferPoints } from '../contract';

export interface TransferDraft {
  receiver: Receiver;
  amountHundredths: number;
  note: string;
}

export const useTransferDraft = defineDraft<TransferDraft, CallOutput<typeof transferPoints>>(
  'points.transfer',
);

export const useBotDraft = defineDraft<BotOffer, CallOutput<typeof buyBot>>('points.bot');
