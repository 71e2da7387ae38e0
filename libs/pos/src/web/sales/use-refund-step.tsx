import { lazyScreen } from '@krapao/frame';
import type { AppLink } from '@krapao/protocol';
import { Navigate, showToast } from '@krapao/ui';
import { type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useRefundDraft } from '../store';
import { useT } from '../texts';

const RefundScreen = lazyScreen<'RefundScreen', { editAt: AppLink }>(
  () => import('./refund-screen'),
  'RefundScreen',
);

/** What to show in place of the screen at `route` while a refund is being confirmed. */
export function useRefundStep(route: AppLink): ReactNode {
  const t = useT();
  const isAsked = useSearchParams()[0].has('refund');
  const { draft, result, unsettled } = useRefundDraft();

  useEffect(() => {
    if (!result) return;
    showToast('success', t('refund.done'));
    useRefundDraft.setState({ result: null });
  }, [result, t]);

  // Whoever does not know whether the last refund went through would send it again.
  if (draft && (unsettled || isAsked)) return <RefundScreen editAt={route} />;
  return isAsked && <Navigate to={route} replace />;
}
