import { Flex } from '@chakra-ui/react';
import { useCallForm } from '@krapao/form';
import type { CallOutput } from '@krapao/protocol';
import { Dialog, RequestDialog, SmallButton, useRequestSent } from '@krapao/staff/console';
import { cleanTyped } from '@krapao/thai';
import { ChoiceField, Notice, showToast, TextField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { inquireOrder, type listAllOrders, requestOrderResolution } from '../../contract/staff';
import { useT } from '../texts';

export type StaffOrder = CallOutput<typeof listAllOrders>['items'][number];

interface OrderDialogProps {
  order: StaffOrder;
  onClose(): void;
}

function AskDialog({ order: { transactionId, supplierId }, onClose }: OrderDialogProps): ReactNode {
  const t = useT();
  const form = useCallForm(inquireOrder, {
    defaultValues: { supplierId: '' },
    toInput: (typed) => ({ transactionId, supplierId: cleanTyped(typed.supplierId) || undefined }),
    onSuccess() {
      showToast('info', t('orders.asked'));
      onClose();
    },
  });
  return (
    <Dialog
      title={t('orders.askTitle')}
      submitLabel={t('orders.ask')}
      form={form}
      onClose={onClose}
    >
      {supplierId ? (
        <p>{t('orders.knownAs', { supplierId })}</p>
      ) : (
        <TextField
          label={t('orders.supplierId')}
          hint={t('orders.supplierIdHint', { transactionId })}
          {...form.field('supplierId')}
        />
      )}
    </Dialog>
  );
}

function ResolveDialog({ order: { transactionId }, onClose }: OrderDialogProps): ReactNode {
  const t = useT();
  const form = useCallForm(requestOrderResolution, {
    defaultValues: { outcome: '', reason: '' },
    toInput: ({ outcome, reason }) => ({
      transactionId,
      reason,
      delivered: outcome === 'delivered',
    }),
    onSuccess: useRequestSent(onClose),
  });
  return (
    <RequestDialog title={t('orders.resolve')} form={form} onClose={onClose}>
      <Notice tone="warning">{t('orders.resolveWarning', { transactionId })}</Notice>
      <ChoiceField
        label={t('orders.outcome')}
        stacked
        options={(['delivered', 'failed'] as const).map((value) => ({
          value,
          label: t(`orders.${value}`),
        }))}
        {...form.field('outcome', { required: t('orders.chooseOutcome') })}
      />
    </RequestDialog>
  );
}

export function OrderActions({ order }: { order: StaffOrder }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState<'ask' | 'resolve'>();
  const close = (): void => setOpen(undefined);
  return (
    <Flex justify="end" gap={1} wrap="wrap">
      <SmallButton onClick={() => setOpen('ask')}>{t('orders.ask')}</SmallButton>
      {order.status === 'stuck' && (
        <SmallButton onClick={() => setOpen('resolve')}>{t('orders.resolve')}</SmallButton>
      )}
      {open === 'ask' && <AskDialog order={order} onClose={close} />}
      {open === 'resolve' && <ResolveDialog order={order} onClose={close} />}
    </Flex>
  );
}
