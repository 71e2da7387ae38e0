import { useCall } from '@krapao/api-client';
import { Loaded, Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { listPayoutAccounts, type PayoutAccountView } from '../../contract';

/** The account that the address names. Without one, it leads to the list. */
export function ChosenAccount({
  children,
}: {
  children(account: PayoutAccountView): ReactNode;
}): ReactNode {
  const id = useSearchParams()[0].get('id');
  return (
    <Loaded query={useCall(listPayoutAccounts, {})}>
      {(accounts) => {
        const account = accounts.find(({ accountId }) => accountId === id);
        return account ? children(account) : <Navigate to="/bank_account" replace />;
      }}
    </Loaded>
  );
}
