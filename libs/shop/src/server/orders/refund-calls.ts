import { rehearse, type Tx } from '@krapao/db';
import { handleOnce, type Handler, type StaffCaller } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { DoneOrAsked, Localized, ParsedInput } from '@krapao/protocol';
import {
  defineApproval,
  DONE,
  onApproval,
  requestApproval,
  spendBudget,
} from '@krapao/staff/server';
import { formatBaht } from '@krapao/thai';
import * as contract from '../../contract/staff-orders';
import { shopStaffErrors } from '../../contract';
import type { Context } from '../context';
import type { Order } from '../schema';
import { t } from '../texts';
import { refundAmount } from './refund';
import { acceptReturn, readWorth } from './returns';
import { undecidedReturn } from './rows';
import { lockForStep, requireUndecided, takeStep, type Step } from './staff-steps';

/** A step that sends money out on staff's word. */
interface RefundStep<Input extends { id: number; reason?: string }> {
  step: Step;
  deed: Localized;
  amountOf(tx: Tx, order: Order, input: Input): Promise<number>;
  carryOut(tx: Tx, order: Order, input: Input): Promise<void>;
}

/** The step as a call's `commit`, alone within the daily budget, and the call that approves it past that. */
function budgeted<Input extends { id: number; reason?: string }>(
  keys: Keys,
  { step, deed, amountOf, carryOut }: RefundStep<Input>,
): {
  commit(tx: Tx, request: { caller: StaffCaller; input: Input }): Promise<DoneOrAsked>;
  approve: Handler;
} {
  const approval = defineApproval<Input>({
    kind: `shop.${step}`,
    roles: ['shop', 'finance'],
    errors: contract.refundPart.errors,
  });
  return {
    approve: onApproval(keys, approval, async (tx, input) =>
      carryOut(tx, await lockForStep(tx, step, input.id), input),
    ),

    async commit(tx, { caller, input }) {
      const { id, ...asked } = input;
      const order = await lockForStep(tx, step, id);
      const satang = await amountOf(tx, order, input);
      const details = { ...asked, amountSatang: satang, memberId: order.memberId };
      if (await spendBudget(tx, caller, satang)) {
        await takeStep(tx, step, { caller, input: { id, ...details } }, () =>
          carryOut(tx, order, input),
        );
        return DONE;
      }

      await rehearse(tx, () => carryOut(tx, order, input));

      return requestApproval(tx, keys, caller, approval, {
        subject: `order:${id}`,
        link: `/orders/${id}`,
        data: input,
        details,
        reason: input.reason,
        summary: t('approvals.refund', {
          deed,
          amount: formatBaht(satang),
          memberId: order.memberId,
          id,
          total: formatBaht(order.totalSatang),
          before: formatBaht(order.refundedSatang),
          after: formatBaht(order.refundedSatang + satang),
        }),
      });
    },
  };
}

export function refundCalls(context: Context): Handler[] {
  const part = budgeted<ParsedInput<typeof contract.refundPart>>(context.keys, {
    step: 'refund',
    deed: t('approvals.refundOnly'),
    amountOf: (_tx, _order, { amountSatang }) => Promise.resolve(amountSatang),
    async carryOut(tx, order, input) {
      if (order.refundedSatang !== input.refundedSatang || (await undecidedReturn(tx, order)))
        throw shopStaffErrors.refusal('order_changed');
      await refundAmount(tx, context, order, input);
    },
  });

  const returned = budgeted<ParsedInput<typeof contract.approveReturn>>(context.keys, {
    step: 'approve-return',
    deed: t('approvals.acceptReturn'),
    amountOf: async (tx, order, { returnId, amountSatang }) =>
      amountSatang ?? readWorth(tx, order, (await requireUndecided(tx, order, returnId)).items),
    async carryOut(tx, order, { returnId, restock, amountSatang, reason }) {
      const asked = await requireUndecided(tx, order, returnId);
      await acceptReturn(tx, context, order, { ...asked, restock, amountSatang, answer: reason });
    },
  });

  return [
    handleOnce(contract.refundPart, part),
    part.approve,
    handleOnce(contract.approveReturn, returned),
    returned.approve,
  ];
}
