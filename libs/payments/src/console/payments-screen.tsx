import { Box, Flex } from '@chakra-ui/react';
import { useAction, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import {
  DataTable,
  Page,
  SmallButton,
  useSearchBox,
  useSelectFilter,
  useWhen,
  type Column,
} from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Badge, showError, showToast } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { PAYMENT_STATUSES, SOURCES } from '../contract';
import { inquireNow, listPayments, type PaymentRow } from '../contract/finance';
import { ChargebackDialog } from './chargebacks/chargeback-dialog';
import { useT } from './texts';

const TONES = {
  waiting: 'warning',
  held: 'warning',
  completed: 'success',
  timeout: 'danger',
  cancelled: 'brand',
} as const;
const ifAny = (satang: number): string => (satang > 0 ? formatBaht(satang) : '');

function Aside({ label, value }: { label: string; value: string }): ReactNode {
  return (
    value && (
      <Box color="muted">
        {label} {value}
      </Box>
    )
  );
}

export function PaymentsScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const [search, searchBox] = useSearchBox(t('payments.search'));
  const [status, statusFilter] = useSelectFilter('status', t('status'), PAYMENT_STATUSES, (value) =>
    t(`statuses.${value}`),
  );
  const [source, sourceFilter] = useSelectFilter('source', t('source'), SOURCES, (value) =>
    t(`sources.${value}`),
  );
  const inquiry = useAction(inquireNow);
  const [chargedBack, setChargedBack] = useState<PaymentRow>();

  async function inquire(paymentId: string): Promise<void> {
    const { receivedSatang } = await inquiry.mutateAsync({ paymentId });
    showToast('info', t('payments.received', { amount: formatBaht(receivedSatang) }));
  }

  const columns: Column<PaymentRow>[] = [
    { header: t('time'), text: (row) => when(row.openedAt) },
    {
      header: t('reference'),
      text: (row) => row.chargeReference ?? row.id,
      cell: (row) => (
        <>
          {row.chargeReference ?? row.id}
          <Aside label={t('member')} value={row.memberId} />
        </>
      ),
    },
    { header: t('member'), text: (row) => row.memberId, exportOnly: true },
    { header: t('payments.for'), text: (row) => row.description[language] },
    {
      header: t('source'),
      text: (row) => (row.source ? t(`sources.${row.source}`) : ''),
      noWrap: true,
    },
    {
      header: t('amount'),
      text: (row) => formatBaht(row.amountSatang),
      cell: (row) => (
        <>
          {formatBaht(row.amountSatang)}
          <Aside
            label={t('payments.inPoints')}
            value={ifAny(row.source === 'points' ? 0 : row.pointsSatang)}
          />
          <Aside label={t('payments.refunded')} value={ifAny(row.refundedSatang)} />
        </>
      ),
      align: 'end',
      noWrap: true,
    },
    { header: t('payments.inPoints'), text: (row) => ifAny(row.pointsSatang), exportOnly: true },
    { header: t('payments.refunded'), text: (row) => ifAny(row.refundedSatang), exportOnly: true },
    {
      header: t('status'),
      text: (row) => t(`statuses.${row.status}`),
      cell: (row) => <Badge tone={TONES[row.status]}>{t(`statuses.${row.status}`)}</Badge>,
    },
    {
      header: t('actions'),
      align: 'end',
      cell: (row) => (
        <Flex justify="end" gap={2} wrap="wrap">
          {row.source === 'bank_card' && row.status === 'completed' && (
            <SmallButton onClick={() => setChargedBack(row)}>{t('chargebacks.record')}</SmallButton>
          )}
          {row.chargeReference && (
            <SmallButton onClick={() => inquire(row.id).catch(showError)}>
              {t('payments.inquire')}
            </SmallButton>
          )}
        </Flex>
      ),
    },
  ];
  return (
    <Page title={t('payments.title')} description={t('payments.description')}>
      <DataTable
        label={t('payments.title')}
        query={usePagedCall(listPayments, { search, status, source })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('payments.empty')}
        drawing="search"
        exportName="payments"
        filters={[searchBox, statusFilter, sourceFilter]}
      />
      {chargedBack && (
        <ChargebackDialog payment={chargedBack} onClose={() => setChargedBack(undefined)} />
      )}
    </Page>
  );
}
