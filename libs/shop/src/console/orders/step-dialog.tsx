import { refresh, request } from '@krapao/api-client';
import type { DoneOrAsked } from '@krapao/protocol';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { cleanTyped, formatBaht, formatHundredths, parseAmount } from '@krapao/thai';
import { Checkbox, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { worthOfReturn, type OrderView } from '../../contract';
import * as calls from '../../contract/staff-orders';
import { useT } from '../texts';

interface Values {
  carrier: string;
  number: string;
  amount: string;
  reason: string;
  restock: boolean;
}

/** What each step asks for. */
const FIELDS = {
  pack: [],
  ship: ['carrier'],
  track: ['carrier'],
  deliver: [],
  approve: ['amount', 'restock'],
  reject: ['reason'],
  refund: ['amount', 'reason'],
  cancel: ['reason'],
} satisfies Record<string, (keyof Values)[]>;
export type Step = keyof typeof FIELDS;

function send(
  step: Step,
  { id, refundedSatang, returns }: OrderView,
  values: Values,
): Promise<Partial<DoneOrAsked>> {
  const { carrier, reason, restock } = values;
  const amountSatang = parseAmount(values.amount) ?? 0;
  const returnId = returns.at(-1)?.id ?? 0;
  const ship = (): Promise<object> =>
    request(calls.markShipped, { id, carrier, number: cleanTyped(values.number) });
  return {
    pack: () => request(calls.markPacked, { id }),
    ship,
    track: ship,
    deliver: () => request(calls.markDelivered, { id }),
    approve: () => request(calls.approveReturn, { id, returnId, restock, amountSatang }),
    reject: () => request(calls.rejectReturn, { id, returnId, reason }),
    refund: () => request(calls.refundPart, { id, amountSatang, reason, refundedSatang }),
    cancel: () => request(calls.callOffOrder, { id, reason }),
  }[step]();
}

export function StepDialog({
  step,
  onClose,
  ...props
}: {
  step: Step;
  order: OrderView;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const tellIfAsked = useTellIfAsked();
  // As it was when the dialog opened, so that the server notices a colleague's change.
  const [order] = useState(props.order);
  const left = order.totalSatang - order.refundedSatang;
  const worth = step === 'approve' && worthOfReturn(order, order.returns.at(-1)?.items ?? []);
  const { register, handleSubmit, formState } = useForm<Values>({
    defaultValues: {
      carrier: '',
      number: '',
      ...order.tracking,
      amount: worth ? formatHundredths(worth) : '',
      reason: '',
      restock: true,
    },
  });
  const asks = (field: keyof Values): boolean => FIELDS[step].some((one) => one === field);
  const filled = (name: 'carrier' | 'number' | 'reason'): object => ({
    ...register(name, { validate: (text) => text.trim() !== '' }),
    error: formState.errors[name] && t('required'),
  });
  const amountHint = t('order.amountHint', { left: formatBaht(left) });
  const submit = handleSubmit(async (values) => {
    const { awaitsApproval = false } = await send(step, order, values).finally(() =>
      refresh(calls.inspectOrder),
    );
    tellIfAsked({ awaitsApproval });
    onClose();
  });

  return (
    <Dialog
      title={t('order.title', { id: order.id })}
      submitLabel={t(`order.steps.${step}`)}
      danger={step === 'cancel' || step === 'reject'}
      onSubmit={submit}
      onClose={onClose}
    >
      {asks('carrier') && (
        <>
          <TextField label={t('order.carrier')} maxLength={60} {...filled('carrier')} />
          <TextField
            label={t('order.tracking')}
            maxLength={60}
            autoComplete="off"
            {...filled('number')}
          />
        </>
      )}
      {asks('amount') && (
        <TextField
          label={t('order.amount')}
          inputMode="decimal"
          hint={amountHint}
          error={formState.errors.amount && amountHint}
          {...register('amount', { validate: (typed) => (parseAmount(typed) || Infinity) <= left })}
        />
      )}
      {asks('restock') && <Checkbox label={t('order.restock')} {...register('restock')} />}
      {asks('reason') && (
        <TextField
          label={t('order.reason')}
          hint={t('order.reasonHint')}
          maxLength={300}
          {...filled('reason')}
        />
      )}
    </Dialog>
  );
}
