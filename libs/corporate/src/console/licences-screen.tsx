import { Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page, SmallButton } from '@krapao/staff/console';
import { formatDate, formatHundredths } from '@krapao/thai';
import { Badge } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { type Licence, listLicences } from '../contract';
import { AdminDialog } from './admin-dialog';
import { LicenceDialog } from './licence-dialog';
import { SaleDialog } from './sale-dialog';
import { useT } from './texts';

const TONES = { active: 'success', expired: 'warning', suspended: 'danger' } as const;

export function LicencesScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [editing, setEditing] = useState<{ licence?: Licence }>();
  const [naming, setNaming] = useState<Licence>();
  const [selling, setSelling] = useState<Licence>();
  const add = (
    <SmallButton variant="primary" onClick={() => setEditing({})}>
      {t('add')}
    </SmallButton>
  );
  return (
    <Page title={t('title')} description={t('description')} actions={add}>
      <DataTable
        label={t('title')}
        query={useCall(listLicences, {})}
        empty={t('empty')}
        drawing="office"
        searchable
        exportName="corporates"
        rowKey={({ corpId }) => corpId}
        columns={[
          { header: t('name'), text: ({ name }) => name },
          { header: t('kind.label'), text: ({ kind }) => t(`kind.${kind}`) },
          {
            header: t('state.label'),
            text: ({ state }) => t(`state.${state}`),
            cell: ({ state }) => <Badge tone={TONES[state]}>{t(`state.${state}`)}</Badge>,
          },
          {
            header: t('lastDay'),
            noWrap: true,
            text: ({ lastDay }) => formatDate(lastDay, language),
          },
          {
            header: t('seats'),
            align: 'end',
            noWrap: true,
            text: (row) => `${row.seatsUsed} / ${row.seats}`,
          },
          { header: t('pool'), align: 'end', text: (row) => formatHundredths(row.poolHundredths) },
          {
            header: t('admins'),
            text: ({ admins }) => admins.map((name) => name[language]).join(', ') || t('noAdmin'),
          },
          {
            header: t('actions'),
            align: 'end',
            cell: (licence) => (
              <Flex gap={2} justify="end">
                <SmallButton onClick={() => setEditing({ licence })}>{t('edit')}</SmallButton>
                <SmallButton onClick={() => setNaming(licence)}>{t('nameAdmin')}</SmallButton>
                <SmallButton onClick={() => setSelling(licence)}>{t('sale.title')}</SmallButton>
              </Flex>
            ),
          },
        ]}
      />
      {editing && <LicenceDialog {...editing} onClose={() => setEditing(undefined)} />}
      {naming && <AdminDialog licence={naming} onClose={() => setNaming(undefined)} />}
      {selling && <SaleDialog licence={selling} onClose={() => setSelling(undefined)} />}
    </Page>
  );
}
