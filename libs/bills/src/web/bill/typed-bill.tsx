import { useCall } from '@krapao/api-client';
import { Loaded, Navigate, Screen } from '@krapao/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { listBillers } from '../../contract/billers';
import { listSavedBills } from '../../contract/saved';
import { useT } from '../texts';
import { BillForm } from './bill-form';

function Loading({ query }: { query: UseQueryResult }): ReactNode {
  const t = useT();
  return (
    <Screen title={t('bills.title')} back="/bills">
      <Loaded query={query}>{() => <Navigate to="/bills" replace />}</Loaded>
    </Screen>
  );
}

export function TypedBill({ billerId }: { billerId: string }): ReactNode {
  const query = useCall(listBillers, {});
  const biller = query.data?.billers.find((one) => one.billerId === billerId);
  if (biller?.barcodeOnly) return <Navigate to="/bills?step=scan" replace />;
  return biller ? (
    <BillForm biller={biller} at={`/bills?biller=${billerId}`} />
  ) : (
    <Loading query={query} />
  );
}

export function SavedBillForm({ savedId }: { savedId: string }): ReactNode {
  const query = useCall(listSavedBills, {});
  const saved = query.data?.find((one) => one.savedId === savedId);
  if (saved?.needsScan) return <Navigate to="/bills?step=scan" replace />;
  return saved ? (
    <BillForm biller={saved.biller} saved={saved} at={`/bills?saved=${savedId}`} />
  ) : (
    <Loading query={query} />
  );
}
