import { usePagedCall } from '@krapao/api-client';
import {
  DataTable,
  Page,
  SmallButton,
  useTellIfAsked,
  useWhen,
  type Column,
} from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { useState, type ReactNode } from 'react';
import { listChargebacks, writeOffDebt, type ChargebackRow } from '../../contract/finance';
import { NoteDialog } from '../note-dialog';
import { useT } from '../texts';

export function ChargebacksScreen(): ReactNode {
  const t = useT();
  const when = useWhen();

  const tellIfAsked = useTellIfAsked();
  const [chosen, setChosen] = useState<ChargebackRow>();

  const columns: Column<ChargebackRow>[] = [
    { header: t('time'), text: ({ at }) => when(at), noWrap: true },
    { header: t('reference'), text: ({ paymentId }) => paymentId },
    { header: t('member'), text: ({ memberId }) => memberId },
    { header: t('amount'), text: ({ amountSatang }) => formatBaht(amountSatang), align: 'end' },
    {
      header: t('chargebacks.owed'),
      text: ({ owedSatang }) => formatBaht(owedSatang),
      align: 'end',
    },
    {
      header: t('actions'),
      align: 'end',
      cell: (row) =>
        row.owedSatang > 0 && (
          <SmallButton onClick={() => setChosen(row)}>{t('chargebacks.writeOff')}</SmallButton>
        ),
    },
  ];

  return (
    <Page title={t('chargebacks.title')} description={t('chargebacks.description')}>
      <DataTable
        label={t('chargebacks.title')}
        query={usePagedCall(listChargebacks, {})}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('chargebacks.empty')}
        drawing="card"
        exportName="chargebacks"
      />
      {chosen && (
        <NoteDialog
          title={`${t('chargebacks.writeOff')} ${formatBaht(chosen.owedSatang)}`}
          label={t('chargebacks.why')}
          call={writeOffDebt}
          at="reason"
          toInput={(reason) => ({ chargebackId: chosen.id, reason })}
          onSaved={tellIfAsked}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Page>
  );
}
