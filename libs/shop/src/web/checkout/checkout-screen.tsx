import { request, useCall, useHasSession } from '@krapao/api-client';
import { withNext } from '@krapao/frame';
import { useErrorText } from '@krapao/i18n';
import { CouponPicker } from '@krapao/payments/web';
import { formatBaht } from '@krapao/thai';
import { Button, ButtonLink, ChoiceField, Loaded, Notice, Panel, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getStorefront } from '../../contract/catalogue';
import { DELIVERIES, type Delivery, quoteCart } from '../../contract/checkout';
import { Cashback } from '../catalogue/cashback';
import { ToTheShop } from '../parts/to-the-shop';
import { Totals } from '../parts/totals';
import { useCart } from '../store';
import { useT } from '../texts';
import { CartLines } from './cart-lines';
import { ChosenAddresses } from './chosen-addresses';
import { inputOf, useCheckout } from './use-checkout';
import { useOrdering } from './use-ordering';

const WAYS_ON = {
  login: withNext('/login', '/checkout'),
  ship: '/add_ship_address?pick',
  invoice: '/add_invoice_address?pick',
  warnings: '/waring_products',
} as const;

async function applyCoupon(couponCode: string): Promise<void> {
  const { coupon } = await request(quoteCart, { ...inputOf(useCart.getState()), couponCode });
  useCart.setState({ couponCode: coupon?.code });
}

export function CheckoutScreen(): ReactNode {
  const t = useT();
  const { lines, delivery } = useCart();
  const loggedIn = useHasSession();
  const checkout = useCheckout();
  const { quote, lacks, form } = checkout;
  const { phase, refusal, confirm } = useOrdering();
  const problem = useErrorText(refusal);
  const takesPoints = useCall(getStorefront, {}).data?.points;
  const isBusy = phase === 'sending' || phase === 'checking';

  if (lines.length === 0 || quote.data?.lines.length === 0) {
    return (
      <Screen title={t('cart.title')} back="/products">
        <ToTheShop drawing="bag" title={t('cart.empty')} />
      </Screen>
    );
  }

  const footer =
    lacks && lacks !== 'stock' ? (
      <ButtonLink to={WAYS_ON[lacks]}>{t(`cart.lacks.${lacks}`)}</ButtonLink>
    ) : (
      <>
        <Notice tone="brand">{phase === 'checking' && t('cart.checking')}</Notice>
        <Notice tone="danger">
          {problem ?? (phase === 'not_sent' ? t('cart.notSent') : lacks && t('cart.lacks.stock'))}
        </Notice>
        <Button disabled={!form || isBusy} onClick={() => form && confirm(form)}>
          {t('cart.order', { amount: formatBaht(quote.data?.totalSatang ?? 0) })}
        </Button>
        {takesPoints && !lacks && !isBusy && (
          <ButtonLink variant="plain" to="/checkout_with_point">
            {t('cart.withPoints')}
          </ButtonLink>
        )}
      </>
    );
  return (
    <Screen title={t('cart.title')} back="/products" footer={quote.data && footer}>
      <Loaded query={quote}>
        {(priced) => (
          <>
            <CartLines quote={priced} />
            {loggedIn && <ChosenAddresses checkout={checkout} />}
            <ChoiceField
              stacked
              label={t('cart.delivery')}
              name="delivery"
              value={delivery}
              onChange={({ target }) => useCart.setState({ delivery: target.value as Delivery })}
              options={DELIVERIES.map((value) => {
                const fee = priced.feesSatang[value];
                return {
                  value,
                  label: `${t(`delivery.${value}`)} · ${fee ? formatBaht(fee) : t('free')}`,
                };
              })}
            />
            <CouponPicker
              coupon={priced.coupon}
              offer={priced.offer}
              refusal={priced.couponRefusal}
              onApply={applyCoupon}
              onRemove={() => useCart.setState({ couponCode: undefined })}
            />
            <Panel>
              <Totals of={priced} />
            </Panel>
            <Cashback goodsSatang={priced.goodsSatang - priced.discountSatang} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
