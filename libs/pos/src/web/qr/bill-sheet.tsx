import { request, useCall } from '@krapao/api-client';
import type { ReactNode } from 'react';
import { type Bill, createBill, deleteQr, listQrs } from '../../contract/qrs';
import type { StoreView } from '../../contract/stores';
import { BillFlow } from './bill-flow';

export function BillSheet({
  store: { storeId },
  ...props
}: {
  store: StoreView;
  bill?: Bill;
  onClose(): void;
}): ReactNode {
  return (
    <BillFlow
      {...props}
      bills={useCall(listQrs, { storeId }).data?.bills}
      make={(terms) => request(createBill, { ...terms, storeId })}
      cancel={(code) => request(deleteQr, { storeId, code })}
    />
  );
}
