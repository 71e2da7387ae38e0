import { Box } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Link, useWhen } from '@krapao/staff/console';
import { Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { DayRange, FigureView } from '../../contract';
import { listFigureRows } from '../../contract/dashboard';
import { useT } from '../texts';
import { figureText, spanText } from './figure-text';

export function FigureRows({
  figure,
  range,
  onClose,
}: {
  figure: FigureView;
  range: DayRange;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const when = useWhen();
  const title = `${t(`overview.groups.${figure.group}`)}: ${figure.label[language]}`;
  return (
    <Sheet title={title} onClose={onClose}>
      <Box pb={2} textStyle="small" color="muted">
        {spanText(range, language)} · {figureText(figure.unit, figure.value)}
      </Box>
      <DataTable
        label={title}
        query={usePagedCall(listFigureRows, { ...range, key: figure.key })}
        empty={t('overview.noRows')}
        exportName="figure"
        rowKey={({ id }) => id}
        columns={[
          { header: t('time'), exportOnly: true, text: ({ at }) => (at ? when(at) : '') },
          {
            header: t('overview.what'),
            text: (row) => row.title[language],
            cell: (row) => (
              <>
                {row.title[language]}
                {row.at && (
                  <Box textStyle="tiny" color="muted">
                    {when(row.at)}
                  </Box>
                )}
              </>
            ),
          },
          {
            header: t('reference'),
            text: ({ reference }) => reference,
            cell: ({ reference, link }) => (link ? <Link to={link}>{reference}</Link> : reference),
          },
          {
            header: t('amount'),
            align: 'end',
            noWrap: true,
            text: ({ value }) => figureText(figure.unit, value),
          },
        ]}
      />
    </Sheet>
  );
}
