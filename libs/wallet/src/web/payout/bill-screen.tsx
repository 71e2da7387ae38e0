import { refresh, useCall } from '@krapao/api-client';
import { SlipLinks } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDateTime } from '@krapao/thai';
import {
  ButtonLink,
  Loaded,
  Navigate,
  Notice,
  Screen,
  Skeleton,
  Slip,
  SlipActions,
} from '@krapao/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getWithdrawal, walletErrors } from '../../contract';
import { useSlip } from '../history/use-slip';
import { useT } from '../texts';

const POLL_MS = 2000;
const WITHDRAWALS = '/card_history?type=withdraw';

function Bill({ transactionId }: { transactionId: string }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [ended, setEnded] = useState(false);
  const { data, error, refetch } = useCall(
    getWithdrawal,
    { transactionId },
    { pollMs: !ended && POLL_MS },
  );
  if (!ended && data && data.status !== 'pending') setEnded(true);
  // The balance and the history have changed with it.
  useEffect(() => void (ended && refresh('money')), [ended]);
  const slip = useSlip(data);
  if (walletErrors.is(error, 'transaction_not_found')) return <Navigate to={WITHDRAWALS} replace />;

  const cameBack = data?.status === 'fail' || data?.status === 'refund';
  const footer = (
    <>
      {slip?.status === 'success' && <SlipActions slip={slip} />}
      <ButtonLink to={data?.closing && !cameBack ? '/delete_account' : '/home'} replace>
        {t(data?.closing && !cameBack ? 'payout.backToDeletion' : 'confirm.done')}
      </ButtonLink>
    </>
  );
  return (
    <Screen title={t('payout.receipt')} back={WITHDRAWALS} footer={footer}>
      <Notice tone="warning">
        {cameBack
          ? t('payout.cameBack', { total: formatBaht(data.totalSatang) })
          : data?.status === 'pending' &&
            (data.heldUntil
              ? t('payout.held', { until: formatDateTime(data.heldUntil, language) })
              : t('payout.pending'))}
      </Notice>
      <Loaded query={{ data: slip, error, refetch }} skeleton={<Skeleton h="440px" />}>
        {(content) => <Slip slip={content} />}
      </Loaded>
      {slip && <SlipLinks reference={transactionId} />}
    </Screen>
  );
}

export function BillScreen(): ReactNode {
  const id = useSearchParams()[0].get('id');
  return id ? <Bill key={id} transactionId={id} /> : <Navigate to={WITHDRAWALS} replace />;
}
