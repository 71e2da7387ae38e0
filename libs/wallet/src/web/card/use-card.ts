import { useCall } from '@krapao/api-client';
import type { TextRef } from '@krapao/i18n';
import { setCard } from '@krapao/member/web';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { getCard, type CardView } from '../../contract/card';
import { texts } from '../texts';

/** The member's card, which is also copied into the session state. */
export function useCard(): UseQueryResult<CardView> {
  const query = useCall(getCard, {});
  const card = query.data;
  useEffect(() => {
    if (!card) return;
    setCard({
      status: card.status,
      cardNo: card.cardNo ?? '-',
      cardExpiry: card.expiry ?? '',
      cardAvailableBalance: card.availableSatang,
      cardLedgerBalance: card.ledgerSatang,
    });
  }, [card]);
  return query;
}

export function useCardUnavailable(): TextRef | undefined {
  const status = useCard().data?.status;
  return status && status !== 'Active' && status !== 'Frozen'
    ? texts.ref(`card.status.${status}`)
    : undefined;
}

/** A member who has lost verification can still take their money out, and read its record. */
export function useCardMissing(): TextRef | undefined {
  const card = useCard().data;
  return card && !card.cardNo ? texts.ref(`card.status.${card.status}`) : undefined;
}
