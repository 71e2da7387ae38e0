import { Flex } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Confirm, DataTable, Page, SmallButton, useNavigate, useWhen } from '@krapao/staff/console';
import { formatDate } from '@krapao/thai';
import { useState, type ReactNode } from 'react';
import { listBatches, withdrawBatch, type Batch } from '../contract';
import { BatchDialog } from './batch-dialog';
import { useT } from './texts';

export function BatchesScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const when = useWhen();
  const navigate = useNavigate();
  const withdraw = useAction(withdrawBatch);
  const [issuing, setIssuing] = useState(false);
  const [withdrawing, setWithdrawing] = useState<Batch>();
  const validity = ({ withdrawn, lastDay }: Batch): string =>
    withdrawn ? t('withdrawn') : lastDay ? formatDate(lastDay, language) : t('noEnd');
  const issue = (
    <SmallButton variant="primary" onClick={() => setIssuing(true)}>
      {t('issue')}
    </SmallButton>
  );

  return (
    <Page title={t('title')} description={t('description')} actions={issue}>
      <DataTable
        label={t('title')}
        query={useCall(listBatches, {})}
        empty={t('empty')}
        drawing="coupon"
        searchable
        rowKey={({ id }) => id}
        columns={[
          { header: t('name'), text: ({ name }) => name },
          { header: t('issued'), text: ({ createdAt }) => when(createdAt) },
          { header: t('months'), align: 'end', text: ({ months }) => String(months) },
          { header: t('used'), align: 'end', text: ({ used, count }) => `${used} / ${count}` },
          { header: t('lastDay'), text: validity },
          {
            header: t('actions'),
            align: 'end',
            cell: (batch) => (
              <Flex gap={2} justify="end">
                <SmallButton onClick={() => navigate(`/pro-codes/${batch.id}`)}>
                  {t('codes')}
                </SmallButton>
                {!batch.withdrawn && (
                  <SmallButton onClick={() => setWithdrawing(batch)}>{t('withdraw')}</SmallButton>
                )}
              </Flex>
            ),
          },
        ]}
      />
      {issuing && <BatchDialog onClose={() => setIssuing(false)} />}
      {withdrawing && (
        <Confirm
          title={withdrawing.name}
          submitLabel={t('withdraw')}
          danger
          onSubmit={() => withdraw.mutateAsync({ batchId: withdrawing.id })}
          onClose={() => setWithdrawing(undefined)}
        >
          {t('withdrawText')}
        </Confirm>
      )}
    </Page>
  );
}
