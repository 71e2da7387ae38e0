import { Flex } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import type { CallOutput } from '@krapao/protocol';
import { Confirm, DataTable, Page, SmallButton, useWhen, type Column } from '@krapao/staff/console';
import { Badge, Section } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { cancelCardBatch, listCardBatches, revealCardBatch } from '../../contract/staff';
import { useT } from '../texts';
import { BatchDialog } from './batch-dialog';

type Batch = CallOutput<typeof listCardBatches>[number];

export function BatchesScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const batches = useCall(listCardBatches, {});
  const reveal = useAction(revealCardBatch);
  const cancel = useAction(cancelCardBatch);
  const [adding, setAdding] = useState(false);
  const [cancelling, setCancelling] = useState<Batch>();
  const revealed = batches.data?.find(({ id }) => id === reveal.variables?.batchId);
  const statusOf = ({ cancelled }: Batch): string =>
    t(cancelled ? 'batches.cancelled' : 'batches.live');

  const columns: Column<Batch>[] = [
    { header: t('time'), text: ({ at }) => when(at) },
    { header: t('batches.label'), text: ({ label }) => label },
    { header: t('batches.size'), text: ({ size }) => String(size), align: 'end' },
    { header: t('batches.linked'), text: ({ linked }) => String(linked), align: 'end' },
    {
      header: t('status'),
      text: statusOf,
      cell: (row) => <Badge tone={row.cancelled ? 'danger' : 'success'}>{statusOf(row)}</Badge>,
    },
    {
      header: t('actions'),
      align: 'end',
      cell: (batch) =>
        !batch.cancelled && (
          <Flex justify="end" gap={2}>
            <SmallButton onClick={() => reveal.mutate({ batchId: batch.id })}>
              {t('batches.codes')}
            </SmallButton>
            <SmallButton onClick={() => setCancelling(batch)}>{t('batches.cancel')}</SmallButton>
          </Flex>
        ),
    },
  ];
  const add = (
    <SmallButton variant="primary" onClick={() => setAdding(true)}>
      {t('batches.add')}
    </SmallButton>
  );
  return (
    <Page title={t('batches.title')} description={t('batches.description')} actions={add}>
      <DataTable
        label={t('batches.title')}
        query={batches}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('batches.empty')}
        drawing="card"
        searchable
      />
      {revealed && !revealed.cancelled && (
        <Section title={t('batches.unused', { label: revealed.label })}>
          <DataTable
            label={t('batches.codes')}
            query={{ ...reveal, refetch: () => reveal.mutate({ batchId: revealed.id }) }}
            columns={[
              { header: t('batches.cardNo'), text: ({ cardNo }) => cardNo },
              { header: t('batches.code'), text: ({ activationCode }) => activationCode },
            ]}
            rowKey={({ cardNo }) => cardNo}
            empty={t('batches.allLinked')}
            drawing="card"
            exportName={`card-batch-${revealed.id}`}
            searchable
          />
        </Section>
      )}
      {adding && <BatchDialog onClose={() => setAdding(false)} />}
      {cancelling && (
        <Confirm
          title={t('batches.cancel')}
          submitLabel={t('batches.cancel')}
          danger
          onSubmit={() => cancel.mutateAsync({ batchId: cancelling.id })}
          onClose={() => setCancelling(undefined)}
        >
          {t('batches.cancelText', { label: cancelling.label })}
        </Confirm>
      )}
    </Page>
  );
}
