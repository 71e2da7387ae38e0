import { useLanguage } from '@krapao/i18n';
import { DataTable, SmallButton, type Column } from '@krapao/staff/console';
import { formatBaht, formatDate } from '@krapao/thai';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { resolveException, type ExceptionRow } from '../../contract/finance';
import { NoteDialog } from '../note-dialog';
import { useT } from '../texts';

export function ExceptionsTable({
  query,
}: Pick<ComponentProps<typeof DataTable<ExceptionRow>>, 'query'>): ReactNode {
  const t = useT();
  const language = useLanguage();

  const [exceptionId, setExceptionId] = useState<number>();
  const columns: Column<ExceptionRow>[] = [
    { header: t('days.day'), text: (row) => formatDate(row.day, language), noWrap: true },
    { header: t('days.book'), text: (row) => row.book[language] },
    { header: t('reference'), text: (row) => row.reference },
    { header: t('days.problem'), text: (row) => t(`days.kinds.${row.kind}`) },
    { header: t('days.ours'), text: (row) => formatBaht(row.oursSatang), align: 'end' },
    {
      header: t('days.theirs'),
      text: (row) => (row.theirsSatang === null ? '' : formatBaht(row.theirsSatang)),
      align: 'end',
    },
    {
      header: t('days.resolution'),
      align: 'end',
      text: (row) => row.resolution ?? '',
      cell: (row) =>
        row.resolution ?? (
          <SmallButton onClick={() => setExceptionId(row.id)}>{t('days.resolve')}</SmallButton>
        ),
    },
  ];
  return (
    <>
      <DataTable
        label={t('days.exceptions')}
        query={query}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('days.noExceptions')}
        drawing="done"
        exportName="exceptions"
        searchable
      />
      {exceptionId && (
        <NoteDialog
          title={t('days.resolve')}
          label={t('days.resolution')}
          call={resolveException}
          at="note"
          toInput={(note) => ({ exceptionId, note })}
          onClose={() => setExceptionId(undefined)}
        />
      )}
    </>
  );
}
