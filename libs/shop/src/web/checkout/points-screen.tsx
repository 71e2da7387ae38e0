import { useHasSession } from '@krapao/api-client';
import { usePinApproval } from '@krapao/member/web';
import { needsPin, type SourceChoice, type SourceOption } from '@krapao/payments/contract';
import { SourceChooser, useSources } from '@krapao/payments/web';
import { formatBaht } from '@krapao/thai';
import { Button, Loaded, Notice, Panel, Screen } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { SELLER } from '../../contract/checkout';
import { LogInFirst } from '../parts/log-in-first';
import { Totals } from '../parts/totals';
import { useCart } from '../store';
import { useT } from '../texts';
import { CheckoutScreen } from './checkout-screen';
import { useCheckout } from './use-checkout';
import { useOrdering } from './use-ordering';

/** All in points where they are enough, and otherwise all the points there are. */
function mostInPoints(options: readonly SourceOption[], satang: number): SourceChoice {
  const { available = 0, satangPerPoint = 100 } =
    options.find(({ source }) => source === 'points') ?? {};
  const worth = Math.floor((available * satangPerPoint) / 100);
  return worth >= satang ? { source: 'points' } : { source: 'promptpay', pointsSatang: worth };
}

function PayWithPoints(): ReactNode {
  const t = useT();
  const { quote, form } = useCheckout();
  const sources = useSources(SELLER);
  const { phase, refusal, confirm } = useOrdering();
  const [choice, setChoice] = useState<SourceChoice>();
  const isRepriced = useCart(({ lines }) =>
    lines.some(({ variantId, seenSatang }) =>
      form?.lines.some((line) => line.variantId === variantId && line.unitSatang !== seenSatang),
    ),
  );
  const action = t('cart.pay', { amount: formatBaht(quote.data?.totalSatang ?? 0) });
  const pin = usePinApproval({ phase, refusal }, action, send);

  async function send(pinCode?: string): Promise<void> {
    if (!pinCode) pin.close();
    if (form) await confirm({ ...form, choice, pinCode });
  }

  function askForPin(): void {
    // If it has sold out meanwhile, the cart takes this screen's place before six digits are typed.
    void quote.refetch();
    pin.ask();
  }

  const footer = (
    <>
      <Notice tone="brand">{phase === 'checking' && t('cart.checking')}</Notice>
      <Notice tone="danger">{pin.problem ?? (phase === 'not_sent' && t('cart.notSent'))}</Notice>
      <Button
        disabled={!form || !choice || phase === 'sending' || phase === 'checking'}
        onClick={() => (choice && needsPin(choice) ? askForPin() : send())}
      >
        {action}
      </Button>
    </>
  );
  return (
    <Screen title={t('cart.withPoints')} back="/checkout" footer={quote.data && footer}>
      <Loaded query={quote}>
        {(priced) => (
          <>
            <Notice tone="warning">{isRepriced && t('cart.someRepriced')}</Notice>
            <Panel>
              <Totals of={priced} />
            </Panel>
            <Loaded query={sources}>
              {({ options }) => (
                <SourceChooser
                  seller={SELLER}
                  amountSatang={priced.totalSatang}
                  initial={mostInPoints(options, priced.totalSatang)}
                  onChange={setChoice}
                />
              )}
            </Loaded>
          </>
        )}
      </Loaded>
      {pin.sheet}
    </Screen>
  );
}

/** While the cart is not ready to be ordered, the cart itself shows what it lacks. */
export function PointsScreen(): ReactNode {
  const t = useT();
  const loggedIn = useHasSession();
  const isEmpty = useCart(({ lines }) => lines.length === 0);
  const { lacks, book } = useCheckout();
  if (!loggedIn) return <LogInFirst title={t('cart.withPoints')} />;
  return isEmpty || lacks || book.isLoadingError ? <CheckoutScreen /> : <PayWithPoints />;
}
