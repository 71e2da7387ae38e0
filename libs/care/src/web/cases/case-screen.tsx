import { useCall } from '@krapao/api-client';
import { lazyPart } from '@krapao/frame';
import { Loaded, Navigate, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { careErrors, getMyCase } from '../../contract';
import { useT } from '../texts';
import { CaseView } from './case-view';
import { ReportScreen } from './report-screen';

const ConfirmClaim = lazyPart(() => import('./confirm'), 'ConfirmClaim');
const ConfirmRefund = lazyPart(() => import('./confirm'), 'ConfirmRefund');

function OneCase({ caseId, isRefunding }: { caseId: string; isRefunding: boolean }): ReactNode {
  const t = useT();
  const query = useCall(getMyCase, { caseId });
  if (careErrors.is(query.error, 'case_not_found')) return <Navigate to="/cases" replace />;
  if (isRefunding && query.data) return <ConfirmRefund found={query.data} />;
  return (
    <Screen title={t('case.title', { caseId })} back="/cases">
      <Loaded query={query}>{(found) => <CaseView found={found} />}</Loaded>
    </Screen>
  );
}

/** `?id=` shows a case. Without it the member opens one, about the transaction in `?ref=` if there is one. */
export function CaseScreen(): ReactNode {
  const [params] = useSearchParams();
  const caseId = params.get('id');
  const isConfirming = params.has('confirm');
  if (caseId === null)
    return isConfirming ? (
      <ConfirmClaim />
    ) : (
      <ReportScreen transactionId={(params.get('ref') ?? '').slice(0, 64)} />
    );
  if (!/^C\d{1,12}$/.test(caseId)) return <Navigate to="/cases" replace />;
  return <OneCase key={caseId} caseId={caseId} isRefunding={isConfirming} />;
}
