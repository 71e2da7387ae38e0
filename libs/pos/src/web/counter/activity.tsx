import { Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { Button, EmptyNote, Panel, Section, Sheet, showError } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import type { Award } from '../../contract/awards';
import { type OnShift, voidAtCounter } from '../../contract/counter';
import { SaleSheet } from '../form-sheets';
import { AwardRow } from '../points/award-row';
import { SaleRow } from '../sales/sale-row';
import { useT } from '../texts';
import { ShownAward } from './shown-award';

const FEW = 5;

function AwardDetails({ award, onClose }: { award: Award; onClose(): void }): ReactNode {
  const t = useT();
  const { mutateAsync, isPending } = useAction(voidAtCounter);
  return (
    <Sheet title={t('award.receiptNo', { receipt: award.receipt })} onClose={onClose}>
      <Stack gap={4}>
        <ShownAward award={award} />
        {award.status !== 'voided' && (
          <Button
            variant="danger"
            disabled={isPending}
            onClick={() => mutateAsync({ id: award.id }).then(onClose, showError)}
          >
            {t('award.void')}
          </Button>
        )}
      </Stack>
    </Sheet>
  );
}

/** The latest sales and awards together, newest first. */
export function Activity({
  shift: { storeId, role, sales, awards },
}: {
  shift: OnShift;
}): ReactNode {
  const t = useT();
  const [openedId, open] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  const close = (): void => open(undefined);
  const rows = [
    ...sales.map((sale) => ({
      at: sale.at,
      row: <SaleRow key={sale.paymentId} sale={sale} onOpen={() => open(sale.paymentId)} />,
    })),
    ...awards.map((award) => ({
      at: award.createdAt,
      row: <AwardRow key={award.id} award={award} onOpen={() => open(award.id)} />,
    })),
  ].sort((a, b) => b.at.localeCompare(a.at));
  const sale = sales.find(({ paymentId }) => paymentId === openedId);
  const award = awards.find(({ id }) => id === openedId);
  const more = rows.length > FEW && !showsAll && (
    <Button variant="plain" w="auto" onClick={() => setShowsAll(true)}>
      {t('counter.more')}
    </Button>
  );

  return (
    <Section title={t('counter.latest')} action={more}>
      <Panel py={0}>
        {rows.length === 0 && <EmptyNote drawing="receipt">{t('sales.none')}</EmptyNote>}
        {rows.slice(0, showsAll ? undefined : FEW).map(({ row }) => row)}
      </Panel>
      {sale && (
        <SaleSheet
          storeId={storeId}
          sale={sale}
          refundAt={role === 'cashier' ? undefined : '/cashier?refund=1'}
          onClose={close}
        />
      )}
      {award && <AwardDetails award={award} onClose={close} />}
    </Section>
  );
}
