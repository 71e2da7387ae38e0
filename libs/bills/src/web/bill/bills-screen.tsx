import { BILL_CODE_MAX_LENGTH } from '@krapao/thai';
import { Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useBillDraft } from '../store';
import {
  ConfirmBill,
  Receipt,
  SavedBillForm,
  ScanBill,
  ScannedBill,
  TypedBill,
} from '../later-parts';
import { SaveButton } from '../saved/save-button';
import { BillsHome } from './bills-home';

/** The address says which step shows, so that each outlasts a reload and the phone's Back works. */
export function BillsScreen(): ReactNode {
  const [query] = useSearchParams();
  const { draft, result } = useBillDraft();
  const id = query.get('id')?.slice(0, 64);
  const code = query.get('code')?.slice(0, BILL_CODE_MAX_LENGTH);
  const billerId = query.get('biller');
  const savedId = query.get('saved');

  if (id)
    return (
      <Receipt key={id} transactionId={id} back="/bills">
        {(order) =>
          order.kind === 'bill' && (
            <SaveButton biller={order.biller} references={order.references} />
          )
        }
      </Receipt>
    );
  if (code) return <ScannedBill key={code} code={code} />;
  if (billerId) return <TypedBill key={billerId} billerId={billerId} />;
  if (savedId) return <SavedBillForm key={savedId} savedId={savedId} />;
  if (query.get('step') === 'scan') return <ScanBill />;
  if (query.get('step') !== 'confirm') return <BillsHome />;
  if (draft) return <ConfirmBill draft={draft} />;
  return <Navigate to={result ? `/bills?id=${result.transactionId}` : '/bills'} replace />;
}
