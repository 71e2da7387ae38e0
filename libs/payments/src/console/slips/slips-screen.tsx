import { Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { DataTable, Page, SmallButton, useWhen, type Column } from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { useState, type ReactNode } from 'react';
import { listSlips, rejectSlip, type SlipRow } from '../../contract/finance';
import { NoteDialog } from '../note-dialog';
import { useT } from '../texts';
import { VerifyDialog } from './verify-dialog';

export function SlipsScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const query = useCall(listSlips, {});

  const [open, setOpen] = useState<{ slipId: number; to: 'verify' | 'reject' }>();
  const slip = query.data?.find(({ id }) => id === open?.slipId);
  const close = (): void => setOpen(undefined);

  function review(slipId: number): void {
    // The link to a picture lasts five minutes.
    void query.refetch();
    setOpen({ slipId, to: 'verify' });
  }

  const columns: Column<SlipRow>[] = [
    { header: t('time'), text: ({ at }) => when(at), noWrap: true },
    { header: t('reference'), text: ({ payment }) => payment.chargeReference ?? payment.id },
    { header: t('member'), text: ({ payment }) => payment.memberId },
    {
      header: t('amount'),
      text: ({ payment }) => formatBaht(payment.amountSatang - payment.pointsSatang),
      align: 'end',
    },
    { header: t('status'), text: ({ payment }) => t(`statuses.${payment.status}`) },
    {
      header: t('actions'),
      align: 'end',
      cell: ({ id }) => (
        <Flex gap={2} justify="end">
          <SmallButton variant="primary" onClick={() => review(id)}>
            {t('slips.review')}
          </SmallButton>
          <SmallButton onClick={() => setOpen({ slipId: id, to: 'reject' })}>
            {t('slips.reject')}
          </SmallButton>
        </Flex>
      ),
    },
  ];
  return (
    <Page title={t('slips.title')} description={t('slips.description')}>
      <DataTable
        label={t('slips.title')}
        query={query}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('slips.empty')}
        drawing="done"
        searchable
      />
      {slip && open?.to === 'verify' && <VerifyDialog slip={slip} onClose={close} />}
      {slip && open?.to === 'reject' && (
        <NoteDialog
          title={t('slips.reject')}
          label={t('slips.reason')}
          call={rejectSlip}
          at="reason"
          toInput={(reason) => ({ slipId: slip.id, reason })}
          onClose={close}
        />
      )}
    </Page>
  );
}
