import { lazyScreen } from '@krapao/frame';
import { Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { usePaymentDraft } from '../store';
import { AmountStep } from './amount-step';
import { choiceIn, CONFIRM } from './links';

import { ReviewStep } from './review-step';
import { NothingScanned, WithScanned } from './with-scanned';

const ReceiptStep = lazyScreen<'ReceiptStep', { paymentId: string }>(
  () => import('./receipt-step'),
  'ReceiptStep',
);

/** `?qr=` asks for the amount, `?source=` for the PIN, and `?id=` shows the receipt. */
export function ConfirmScreen(): ReactNode {
  const [params] = useSearchParams();
  const { draft, result, unsettled } = usePaymentDraft();
  const id = params.get('id');
  const code = params.get('qr');

  if (id) return <ReceiptStep paymentId={id.slice(0, 40)} />;
  // Whoever does not know whether the last payment went through would pay again.
  if (code && unsettled) return <Navigate to={CONFIRM} replace />;
  if (code) {
    return (
      <WithScanned key={code} code={code}>
        {(scanned) => <AmountStep scanned={scanned} />}
      </WithScanned>
    );
  }
  if (result) return <Navigate to={`?id=${result.paymentId}`} replace />;
  if (!draft) return <NothingScanned />;
  const choice = choiceIn(params) ?? draft.choice;
  if (choice) return <ReviewStep draft={draft} choice={choice} />;
  return <Navigate to={`?qr=${draft.scanned.code}`} replace />;
}
