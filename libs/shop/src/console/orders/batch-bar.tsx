import { Box, Flex } from '@chakra-ui/react';
import { type ListQuery, loadUntil, useAction } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { SmallButton } from '@krapao/staff/console';
import { Panel, showError, showToast } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { OrderStatus } from '../../contract/orders';
import { getBatchLink, MOST_IN_BATCH, packMany } from '../../contract/staff-orders';
import { useT } from '../texts';

interface Listed {
  id: number;
  status: OrderStatus;
}

export const waitsToShip = ({ status }: Listed): boolean =>
  status === 'paid' || status === 'packed';

interface BatchBarProps {
  query: ListQuery<Listed>;
  ids: number[];
  onChange(ids: number[]): void;
}

/** The selection outlasts packing, so that the same orders can then be printed and exported. */
export function BatchBar({ query, ids, onChange }: BatchBarProps): ReactNode {
  const t = useT();
  const pack = useAction(packMany);
  const download = useDownload(getBatchLink);
  const none = ids.length === 0;

  async function selectAll(): Promise<void> {
    const { items } = await loadUntil(query, ({ length }) => length >= MOST_IN_BATCH);
    onChange(
      items
        .filter(waitsToShip)
        .slice(0, MOST_IN_BATCH)
        .map(({ id }) => id),
    );
  }

  async function packAll(): Promise<void> {
    const { packed, skipped } = await pack.mutateAsync({ ids });
    onChange(ids.filter((id) => !skipped.includes(id)));
    if (skipped.length === 0) showToast('success', t('batch.packed', { packed }));
    else
      showToast(
        'warning',
        t('batch.partlyPacked', { packed, skipped: skipped.slice(0, 10).join(', ') }),
      );
  }

  return (
    <Panel p={3}>
      <Flex align="center" gap={2} wrap="wrap">
        <SmallButton onClick={() => selectAll().catch(showError)}>
          {t('batch.selectAll')}
        </SmallButton>
        <SmallButton variant="plain" disabled={none} onClick={() => onChange([])}>
          {t('batch.clear')}
        </SmallButton>
        <Box flex="1" textStyle="small" aria-live="polite">
          {t('batch.selected', { selected: ids.length, most: MOST_IN_BATCH })}
        </Box>
        <SmallButton
          variant="primary"
          disabled={none}
          aria-busy={pack.isPending}
          onClick={() => packAll().catch(showError)}
        >
          {t('batch.pack')}
        </SmallButton>
        <SmallButton disabled={none} onClick={() => download({ ids, file: 'labels' })}>
          {t('batch.labels')}
        </SmallButton>
        <SmallButton disabled={none} onClick={() => download({ ids, file: 'carrier' })}>
          {t('batch.carrier')}
        </SmallButton>
      </Flex>
    </Panel>
  );
}
