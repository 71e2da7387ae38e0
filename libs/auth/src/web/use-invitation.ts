import { useNextRoute } from '@krapao/frame';
import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useJoining } from './store';

/** Keeps the address's `promo` and `next` until the guest has joined. */
export function useInvitation(): void {
  const promotionCode = useSearchParams()[0].get('promo')?.trim().toUpperCase().slice(0, 40);
  const next = useNextRoute();
  useEffect(() => {
    if (next) useJoining.setState({ next });
    if (!promotionCode) return;
    useJoining.setState(({ details }) => ({
      promotionCode,
      details: details && { ...details, promotionCode },
    }));
  }, [promotionCode, next]);
}
