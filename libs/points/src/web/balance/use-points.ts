import { useCall } from '@krapao/api-client';
import { setWallet } from '@krapao/member/web';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { getBalance, type Balance } from '../../contract/balance';

/** The member's points, which are also copied into the session state. */
export function usePoints(): UseQueryResult<Balance> {
  const query = useCall(getBalance, {});
  const { data } = query;
  useEffect(() => {
    if (!data) return;
    const { walletId, status, availableHundredths, ledgerHundredths } = data;
    setWallet({
      walletId,
      status,
      availableBalance: availableHundredths,
      ledgerBalance: ledgerHundredths,
    });
  }, [data]);
  return query;
}
