import { usePagedCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Dialog, Link, SmallButton } from '@krapao/staff/console';
import { formatBaht, formatDate } from '@krapao/thai';
import { Badge, Checkbox, Section, TextAreaField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import type { BankException, SIDES } from '../../contract';
import { explainException, listBankExceptions } from '../../contract/bank';
import { amountColumn } from '../amount-column';
import { useT } from '../texts';

type Side = (typeof SIDES)[number];

function ExplainDialog({
  side,
  row,
  onClose,
}: {
  side: Side;
  row: BankException;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const form = useCallForm(explainException, {
    defaultValues: { explanation: '', wholeDay: false },
    toInput: (values) => ({ ...values, side, id: row.id }),
    onSuccess: onClose,
  });
  return (
    <Dialog title={t('bank.explain')} submitLabel={t('save')} form={form} onClose={onClose}>
      <div>
        {[
          formatDate(row.day, language),
          formatBaht(row.amountSatang),
          row.description[language],
        ].join(' · ')}
      </div>
      <TextAreaField label={t('bank.explanation')} maxLength={300} {...form.field('explanation')} />
      {side === 'books' && <Checkbox label={t('bank.wholeDay')} {...form.field('wholeDay')} />}
    </Dialog>
  );
}

export function Exceptions({ side }: { side: Side }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [explained, setExplained] = useState<BankException>();
  const statusOf = ({ overdue }: BankException): string =>
    t(overdue ? 'bank.unmatched' : 'bank.onItsWay');
  return (
    <Section title={t(`bank.only.${side}`)}>
      <DataTable<BankException>
        label={t(`bank.only.${side}`)}
        query={usePagedCall(listBankExceptions, { side })}
        empty={t('bank.noExceptions')}
        drawing="done"
        exportName={`only-${side}`}
        rowKey={({ id }) => id}
        columns={[
          { header: t('day'), noWrap: true, text: ({ day }) => formatDate(day, language) },
          { header: t('overview.what'), text: ({ description }) => description[language] },
          {
            header: t('reference'),
            exportOnly: side === 'bank',
            text: ({ reference }) => reference ?? '',
            cell: ({ reference }) => <Link to={`/ledger?search=${reference}`}>{reference}</Link>,
          },
          amountColumn(t('amount'), (row) => row.amountSatang),
          {
            header: t('status'),
            text: statusOf,
            cell: (row) => <Badge tone={row.overdue ? 'danger' : 'warning'}>{statusOf(row)}</Badge>,
          },
          {
            header: t('actions'),
            align: 'end',
            cell: (row) => (
              <SmallButton onClick={() => setExplained(row)}>{t('bank.explain')}</SmallButton>
            ),
          },
        ]}
      />
      {explained && (
        <ExplainDialog side={side} row={explained} onClose={() => setExplained(undefined)} />
      )}
    </Section>
  );
}
