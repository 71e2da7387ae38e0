import { useAction, useCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Dialog, Page, SmallButton, type Column } from '@krapao/staff/console';
import { formatDate } from '@krapao/thai';
import { showError, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { listHolidays, setHoliday, type Holiday } from '../contract/review';
import { useT } from './texts';

function AddDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(setHoliday, {
    defaultValues: { day: '', name: '' },
    toInput: (values) => values,
    refusals: { day: ['day_invalid'] },
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={t('holidays.add')}
      submitLabel={t('dialog.confirm')}
      form={form}
      onClose={onClose}
    >
      <TextField
        label={t('holidays.day')}
        hint={t('holidays.dayHint')}
        maxLength={40}
        {...form.field('day')}
      />
      <TextField
        label={t('holidays.name')}
        maxLength={100}
        {...form.field('name', { required: t('holidays.nameRequired') })}
      />
    </Dialog>
  );
}

export function HolidaysScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const query = useCall(listHolidays, {});
  const set = useAction(setHoliday);
  const [adding, setAdding] = useState(false);

  const columns: Column<Holiday>[] = [
    { header: t('holidays.day'), text: ({ day }) => formatDate(day, language), noWrap: true },
    { header: t('holidays.name'), text: ({ name }) => name[language] },
    {
      header: t('holidays.source'),
      cell: ({ day, isAdded }) =>
        isAdded ? (
          <SmallButton onClick={() => set.mutateAsync({ day, name: null }).catch(showError)}>
            {t('holidays.remove')}
          </SmallButton>
        ) : (
          t('holidays.calendar')
        ),
    },
  ];
  return (
    <Page
      title={t('holidays.title')}
      description={t('holidays.description')}
      actions={
        <SmallButton variant="primary" onClick={() => setAdding(true)}>
          {t('holidays.add')}
        </SmallButton>
      }
    >
      <DataTable
        label={t('holidays.title')}
        query={query}
        columns={columns}
        rowKey={({ day }) => day}
        empty={t('holidays.empty')}
      />
      {adding && <AddDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
