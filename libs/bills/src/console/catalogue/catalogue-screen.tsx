import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { type Column, DataTable, Page, SmallButton } from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Badge, showError, showToast } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { listCatalogue, refreshCatalogueNow } from '../../contract/staff';
import { useT } from '../texts';
import { type CatalogueRow, OfferDialog } from './offer-dialog';

const TONES = { offered: 'success', withdrawn: 'brand', dropped: 'danger' } as const;

function stateOf({ listed, offered }: CatalogueRow): keyof typeof TONES {
  if (!listed) return 'dropped';
  return offered ? 'offered' : 'withdrawn';
}

export function CatalogueScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const refresh = useAction(refreshCatalogueNow);
  const [edited, setEdited] = useState<CatalogueRow>();

  const columns: Column<CatalogueRow>[] = [
    { header: t('catalogue.name'), text: ({ name }) => name[language] },
    { header: t('catalogue.kind'), text: ({ kind }) => t(`catalogue.kinds.${kind}`) },
    {
      header: t('catalogue.range'),
      text: (row) => `${formatBaht(row.minSatang)} – ${formatBaht(row.maxSatang)}`,
      noWrap: true,
    },
    {
      header: t('catalogue.supplierFee'),
      text: (row) => formatBaht(row.supplierFeeSatang),
      align: 'end',
    },
    { header: t('catalogue.ourFee'), text: (row) => formatBaht(row.feeSatang), align: 'end' },
    { header: t('catalogue.printedIds'), text: (row) => row.printedIds.join(', ') },
    {
      header: t('status'),
      text: (row) => t(`catalogue.states.${stateOf(row)}`),
      cell: (row) => (
        <Badge tone={TONES[stateOf(row)]}>{t(`catalogue.states.${stateOf(row)}`)}</Badge>
      ),
    },
    {
      header: t('actions'),
      align: 'end',
      cell: (row) => (
        <SmallButton onClick={() => setEdited(row)}>{t('catalogue.edit')}</SmallButton>
      ),
    },
  ];

  const refreshNow = (
    <SmallButton
      disabled={refresh.isPending}
      onClick={() =>
        refresh
          .mutateAsync({})
          .then(() => showToast('success', t('catalogue.refreshed')), showError)
      }
    >
      {t('catalogue.refresh')}
    </SmallButton>
  );
  return (
    <Page
      title={t('catalogue.title')}
      description={t('catalogue.description')}
      actions={refreshNow}
    >
      <DataTable
        label={t('catalogue.title')}
        query={useCall(listCatalogue, {})}
        columns={columns}
        rowKey={({ billerId }) => billerId}
        empty={t('catalogue.empty')}
        exportName="billers"
        searchable
      />
      {edited && <OfferDialog biller={edited} onClose={() => setEdited(undefined)} />}
    </Page>
  );
}
