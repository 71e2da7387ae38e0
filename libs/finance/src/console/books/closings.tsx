import { serverNow, useCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import {
  DataTable,
  RequestDialog,
  SmallButton,
  useRequestSent,
  useWhen,
} from '@krapao/staff/console';
import { bangkokMonth, formatMonth } from '@krapao/thai';
import { Section, SelectField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { listClosings, requestClosing } from '../../contract/books';
import { useT } from '../texts';

function CloseDialog({
  months,
  onClose,
}: {
  months: readonly string[];
  onClose(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const form = useCallForm(requestClosing, {
    defaultValues: { month: months[0] ?? '', reason: '' },
    toInput: (values) => values,
    onSuccess: useRequestSent(onClose),
  });
  return (
    <RequestDialog title={t('books.close')} form={form} onClose={onClose}>
      <SelectField label={t('month')} hint={t('books.closeHint')} {...form.field('month')}>
        {months.map((month) => (
          <option key={month} value={month}>
            {formatMonth(month, language)}
          </option>
        ))}
      </SelectField>
    </RequestDialog>
  );
}

export function Closings(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const when = useWhen();
  const query = useCall(listClosings, {});
  const [isClosing, setClosing] = useState(false);
  const open = Array.from({ length: 24 }, (_, back) => bangkokMonth(serverNow(), -1 - back)).filter(
    (month) => month > (query.data?.[0]?.month ?? ''),
  );
  const close = (
    <SmallButton variant="primary" disabled={open.length === 0} onClick={() => setClosing(true)}>
      {t('books.close')}
    </SmallButton>
  );
  return (
    <Section title={t('books.closings')} action={close}>
      <DataTable
        label={t('books.closings')}
        query={query}
        empty={t('books.noClosings')}
        rowKey={({ month }) => month}
        columns={[
          { header: t('month'), text: ({ month }) => formatMonth(month, language) },
          { header: t('time'), text: ({ closedAt }) => when(closedAt) },
          { header: t('books.askedBy'), text: ({ askedBy }) => askedBy },
          { header: t('books.approvedBy'), text: ({ approvedBy }) => approvedBy },
        ]}
      />
      {isClosing && <CloseDialog months={open} onClose={() => setClosing(false)} />}
    </Section>
  );
}
