import { refresh, useCall } from '@krapao/api-client';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { getPayment, type PaymentStatus, type PaymentView } from '../contract';

const POLL_MS: Record<PaymentStatus, number | false> = {
  waiting: 1500,
  held: 5000,
  // Late money may still settle it, or be sent back.
  timeout: 5000,
  cancelled: false,
  completed: false,
};

/** Follows a payment live. When its status changes, whatever shows money is read again. */
export function usePayment(paymentId: string): UseQueryResult<PaymentView> {
  const [seen, setSeen] = useState<{ status?: PaymentStatus; changed: boolean }>({
    changed: false,
  });
  const query = useCall(getPayment, { paymentId }, { pollMs: seen.status && POLL_MS[seen.status] });
  const status = query.data?.status;
  if (status !== seen.status) setSeen({ status, changed: seen.status !== undefined });

  useEffect(() => {
    if (seen.changed) void refresh('money');
  }, [seen]);
  return query;
}
