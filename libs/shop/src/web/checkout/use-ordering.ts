import { type Confirmation, refreshAfter, useConfirmation } from '@krapao/api-client';
import { COUPON_ERRORS, paymentErrors } from '@krapao/payments/contract';
import type { CallInput } from '@krapao/protocol';
import { useNavigate } from '@krapao/ui';
import { useEffect } from 'react';
import { placeOrder } from '../../contract/checkout';
import { shopErrors } from '../../contract/errors';
import { EMPTY_CART, useCart, useOrderDraft } from '../store';

/** Places the order once. Then it empties the cart and goes on to the payment or the receipt. */
export function useOrdering(): Confirmation<CallInput<typeof placeOrder>> {
  const navigate = useNavigate();
  const { idempotencyKey, result } = useOrderDraft();
  const confirmation = useConfirmation(placeOrder, useOrderDraft);
  const { refusal } = confirmation;

  useEffect(() => {
    if (!idempotencyKey && !result) useOrderDraft.save(true);
    if (!result) return;
    useCart.setState(EMPTY_CART, true);
    useOrderDraft.setState({ result: null });
    void navigate(result.route, { replace: true });
  }, [idempotencyKey, result, navigate]);

  // A price, the stock or an address has changed, and the member must see how.
  useEffect(() => {
    if (shopErrors.is(refusal, ...shopErrors.codes) || paymentErrors.is(refusal, ...COUPON_ERRORS))
      void refreshAfter(placeOrder);
  }, [refusal]);
  return confirmation;
}
