import { Flex } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import {
  type Column,
  DataTable,
  Page,
  SmallButton,
  useSearchBox,
  useSelectFilter,
} from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Badge } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { VERIFICATION_TONES } from '../contract';
import { listStores, STORE_FILTERS } from '../contract/staff';
import { LimitDialog } from './limit-dialog';
import { OnlineDialog } from './online-dialog';
import { ReviewDialog } from './review-dialog';
import { SuspendDialog } from './suspend-dialog';
import { useT } from './texts';

type Row = CallOutput<typeof listStores>['items'][number];

const DIALOGS = {
  review: ReviewDialog,
  limit: LimitDialog,
  online: OnlineDialog,
  suspend: SuspendDialog,
};

function stateOf({ shut, suspension, ready }: Row): 'shut' | 'suspended' | 'ready' | 'notReady' {
  if (shut) return 'shut';
  if (suspension) return 'suspended';
  return ready ? 'ready' : 'notReady';
}

export function StoresScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [search, searchBox] = useSearchBox(t('search'));
  const [filter, statusFilter] = useSelectFilter(
    'status',
    t('statusFilter'),
    STORE_FILTERS,
    (value) => t(`status.${value}`),
  );
  const [opened, setOpened] = useState<{ store: Row; Dialog: typeof ReviewDialog }>();

  const button = (store: Row, dialog: keyof typeof DIALOGS, label: string): ReactNode => (
    <SmallButton onClick={() => setOpened({ store, Dialog: DIALOGS[dialog] })}>{label}</SmallButton>
  );
  const columns: Column<Row>[] = [
    { header: t('store'), text: ({ name, province }) => `${name} · ${province}` },
    { header: t('owner'), text: ({ ownerName, ownerId }) => `${ownerName[language]} ${ownerId}` },
    {
      header: t('verification'),
      text: ({ verification }) => t(`status.${verification}`),
      cell: ({ verification }) => (
        <Badge tone={VERIFICATION_TONES[verification]}>{t(`status.${verification}`)}</Badge>
      ),
    },
    { header: t('selling'), text: (row) => t(`status.${stateOf(row)}`), noWrap: true },
    { header: t('today'), align: 'end', text: ({ totals }) => formatBaht(totals.daySatang) },
    { header: t('month'), align: 'end', text: ({ totals }) => formatBaht(totals.monthSatang) },
    { header: t('limit.title'), align: 'end', text: (row) => formatBaht(row.dailyLimitSatang) },
    {
      header: t('actions'),
      align: 'end',
      cell: (row) =>
        !row.shut && (
          <Flex gap={2} justify="end" wrap="wrap">
            {button(
              row,
              'review',
              t(row.verification === 'pending' ? 'review.title' : 'review.view'),
            )}
            {button(row, 'limit', t('limit.short'))}
            {button(row, 'online', t(row.onlineSales ? 'online.on' : 'online.off'))}
            {button(row, 'suspend', t(row.suspension ? 'suspend.resume' : 'suspend.title'))}
          </Flex>
        ),
    },
  ];
  return (
    <Page title={t('title')} description={t('description')}>
      <DataTable
        label={t('title')}
        query={usePagedCall(listStores, { filter, search })}
        columns={columns}
        rowKey={({ storeId }) => storeId}
        empty={t('empty')}
        drawing="store"
        exportName="stores"
        filters={[searchBox, statusFilter]}
      />
      {opened && <opened.Dialog store={opened.store} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
