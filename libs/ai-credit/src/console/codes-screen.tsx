import { useCall } from '@krapao/api-client';
import { DataTable, Page, useWhen } from '@krapao/staff/console';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { listBatches, listCodes } from '../contract';
import { useT } from './texts';

export function CodesScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const batchId = Number(useParams().id) || 0;
  const name = useCall(listBatches, {}).data?.find(({ id }) => id === batchId)?.name;
  return (
    <Page title={name ?? t('codes')} description={t('codesText')}>
      <DataTable
        label={t('codes')}
        query={useCall(listCodes, { batchId })}
        empty={t('empty')}
        drawing="coupon"
        searchable
        exportName={`pro-codes-${batchId}`}
        rowKey={({ code }) => code}
        columns={[
          { header: t('code'), text: ({ code }) => code },
          { header: t('used'), text: ({ usedAt }) => (usedAt ? when(usedAt) : '') },
        ]}
      />
    </Page>
  );
}
