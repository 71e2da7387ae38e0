import { Flex } from '@chakra-ui/react';
import { useAction, usePagedCall } from '@krapao/api-client';
import type { CallInput } from '@krapao/protocol';
import { showError, showToast } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { listFailedJobs, retryJobs, type FailedJob } from '../../contract';
import { Confirm } from '../kit/dialog';
import { Page } from '../kit/page';
import { SmallButton } from '../kit/small-button';
import { DataTable, type Column } from '../kit/table/data-table';
import { useSearchBox } from '../kit/table/use-filters';
import { useWhen } from '../kit/use-when';
import { useT } from '../texts';
import { causeOf } from './cause-of';

export function JobsScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const [search, searchBox] = useSearchBox(t('jobs.search'));
  const [wholeQueue, setWholeQueue] = useState<string>();
  const action = useAction(retryJobs);

  async function retry(which: CallInput<typeof retryJobs>): Promise<void> {
    const { count } = await action.mutateAsync(which);
    showToast('success', t('jobs.retried', { jobs: count }));
  }

  const columns: Column<FailedJob>[] = [
    { header: t('time'), text: ({ failedAt }) => when(failedAt), noWrap: true },
    { header: t('jobs.queue'), text: ({ queue }) => queue },
    { header: t('jobs.attempts'), text: ({ attempts }) => String(attempts), align: 'end' },
    {
      header: t('jobs.error'),
      text: ({ error }) => error,
      cell: ({ error }) => (
        <details>
          <summary>{t(`jobs.causes.${causeOf(error)}`)}</summary>
          <code lang="en">{error}</code>
        </details>
      ),
    },
    {
      header: t('rowActions'),
      align: 'end',
      cell: ({ id: jobId, queue }) => (
        <Flex justify="end" gap={2}>
          <SmallButton onClick={() => setWholeQueue(queue)}>{t('jobs.retryQueue')}</SmallButton>
          <SmallButton variant="primary" onClick={() => retry({ queue, jobId }).catch(showError)}>
            {t('jobs.retry')}
          </SmallButton>
        </Flex>
      ),
    },
  ];

  return (
    <Page title={t('jobs.title')} description={t('jobs.description')}>
      <DataTable
        label={t('jobs.title')}
        query={usePagedCall(listFailedJobs, { search })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t(search ? 'table.noMatch' : 'jobs.empty')}
        drawing="done"
        exportName="failed-jobs"
        filters={searchBox}
      />
      {wholeQueue && (
        <Confirm
          title={t('jobs.retryQueue')}
          submitLabel={t('jobs.retry')}
          onSubmit={() => retry({ queue: wholeQueue })}
          onClose={() => setWholeQueue(undefined)}
        >
          {t('jobs.retryQueueQuestion', { queue: wholeQueue })}
        </Confirm>
      )}
    </Page>
  );
}
