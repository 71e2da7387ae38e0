import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDateTime } from '@krapao/thai';
import {
  ButtonLink,
  EmptyState,
  Loaded,
  Skeleton,
  Slip,
  SlipActions,
  type SlipContent,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import { getTransaction, walletErrors, type CardTransaction } from '../../contract';
import { useT } from '../texts';

function SlipOf({ transaction }: { transaction: CardTransaction }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { transactionId, type, status, from, to, amountSatang } = transaction;
  const moved = status === 'success' || status === 'refund';
  const slip: SlipContent = {
    status,
    title: t(`slip.title.${status}`, { type: t(`type.${type}`) }),
    amount: formatBaht(Math.abs(amountSatang)),
    time: formatDateTime(transaction.at, language),
    rows: [
      { label: t('slip.from'), value: from?.name[language], extra: from?.number },
      { label: t('slip.to'), value: to?.name[language], extra: to?.number },
      {
        label: t('slip.fee'),
        value: amountSatang < 0 ? formatBaht(transaction.feeSatang) : undefined,
      },
      { label: t('slip.note'), value: transaction.note },
      { label: t('slip.reference'), value: transactionId },
    ],
    checkUrl: moved ? `${location.origin}/slip?ref=${transactionId}` : undefined,
  };
  return (
    <>
      <Slip slip={slip} />
      {moved && <SlipActions slip={slip} />}
    </>
  );
}

export function TransactionSlip({ transactionId }: { transactionId: string }): ReactNode {
  const t = useT();
  const query = useCall(getTransaction, { transactionId });
  if (walletErrors.is(query.error, 'transaction_not_found')) {
    return (
      <EmptyState drawing="lost" title={t('errors.transaction_not_found')}>
        <ButtonLink to="/card_history" replace>
          {t('history.title')}
        </ButtonLink>
      </EmptyState>
    );
  }
  return (
    <Loaded query={query} skeleton={<Skeleton h="440px" />}>
      {(transaction) => <SlipOf transaction={transaction} />}
    </Loaded>
  );
}
