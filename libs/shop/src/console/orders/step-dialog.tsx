import { refreshAfter } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import type { Call } from '@krapao/protocol';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { cleanTyped, formatBaht, formatHundredths, parseAmount } from '@krapao/thai';
import { Checkbox, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { shortfallOf, worthOfReturn, type OrderView } from '../../contract';
import * as calls from '../../contract/staff-orders';
import { useT } from '../texts';

interface Values {
  carrier: string;
  number: string;
  amount: string;
  reason: string;
  restock: boolean;
}

/** Each step's call, and what it asks for. */
const STEPS = {
  pack: { call: calls.markPacked, fields: [] },
  ship: { call: calls.markShipped, fields: ['carrier'] },
  track: { call: calls.markShipped, fields: ['carrier'] },
  deliver: { call: calls.markDelivered, fields: [] },
  approve: { call: calls.approveReturn, fields: ['amount', 'restock', 'reason'] },
  correct: { call: calls.refundPart, fields: ['amount', 'reason'] },
  reject: { call: calls.rejectReturn, fields: ['reason'] },
  refund: { call: calls.refundPart, fields: ['amount', 'reason'] },
  cancel: { call: calls.callOffOrder, fields: ['reason', 'restock'] },
} satisfies Record<string, { call: Call; fields: (keyof Values)[] }>;
export type Step = keyof typeof STEPS;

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
  const short = step === 'correct' && shortfallOf(order.returns);
  const suggested = worth || short;
  const [hasChosenRestock, setHasChosenRestock] = useState(false);
  const { call, fields } = STEPS[step];
  const form = useCallForm(call, {
    defaultValues: {
      carrier: '',
      number: '',
      ...order.tracking,
      amount: suggested ? formatHundredths(suggested) : '',
      reason: '',
      restock: true,
    },
    // Each call's schema takes its own part of this.
    toInput: ({ amount, number, ...values }) => ({
      ...values,
      id: order.id,
      returnId: order.returns.at(-1)?.id,
      refundedSatang: order.refundedSatang,
      number: cleanTyped(number),
      amountSatang: parseAmount(amount),
    }),
    onSuccess(outcome) {
      tellIfAsked({ awaitsApproval: false, ...outcome });
      onClose();
    },
    // A colleague may have got there first.
    onFailure: () => refreshAfter(call),
  });
  const asks = (field: keyof Values): boolean => fields.some((one) => one === field);
  const amountHint = t('order.amountHint', { left: formatBaht(left) });

  return (
    <Dialog
      title={t('order.title', { id: order.id })}
      submitLabel={t(`order.steps.${step}`)}
      danger={step === 'cancel' || step === 'reject'}
      form={form}
      onClose={onClose}
    >
      {asks('carrier') && (
        <>
          <TextField label={t('order.carrier')} maxLength={60} {...form.field('carrier')} />
          <TextField
            label={t('order.tracking')}
            maxLength={60}
            autoComplete="off"
            {...form.field('number')}
          />
        </>
      )}
      {asks('amount') && (
        <TextField
          label={t('order.amount')}
          inputMode="decimal"
          hint={amountHint}
          {...form.field('amount', {
            at: 'amountSatang',
            check: (typed) => (parseAmount(typed) ?? Infinity) > left && amountHint,
          })}
        />
      )}
      {asks('reason') && (
        <TextField
          label={t('order.reason')}
          hint={
            worth ? t('order.partialHint', { worth: formatBaht(worth) }) : t('order.reasonHint')
          }
          maxLength={300}
          {...form.field('reason', {
            check: (typed, { amount }) =>
              worth && !typed.trim() && (parseAmount(amount) ?? worth) < worth
                ? t('errors.reason_required', { worth: formatBaht(worth) })
                : undefined,
            onChange({ target }) {
              if (step === 'cancel' && !hasChosenRestock)
                form.setValue('restock', calls.restocksFor(target.value));
            },
          })}
        />
      )}
      {asks('restock') && (
        <Checkbox
          label={t('order.restock')}
          {...form.field('restock', { onChange: () => setHasChosenRestock(true) })}
        />
      )}
    </Dialog>
  );
}
