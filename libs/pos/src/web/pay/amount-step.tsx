import { Flex } from '@chakra-ui/react';
import { request, whileInFlight } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { listSources, pointsFor } from '@krapao/payments/contract';
import type { AppLink } from '@krapao/protocol';
import { parseAmount } from '@krapao/thai';
import { Button, Notice, Screen, TextField, useNavigate } from '@krapao/ui';
import { MapPin } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { checkPurchase, STORE_SELLER, type Scanned } from '../../contract';
import { usePaymentDraft } from '../store';
import { useT } from '../texts';
import { chooserRoute, CONFIRM } from './links';
import { StoreHeading } from './store-heading';
import { usePosition } from './use-position';

const FORM = 'store-amount';

type StoreSource = 'card' | 'points';

/** Past the chooser if that source can pay it. Otherwise the chooser says why not, and offers the other. */
async function routeBy(
  source: StoreSource,
  scanned: Scanned,
  amountSatang: number,
): Promise<AppLink> {
  const { options } = await request(listSources, { seller: STORE_SELLER });
  const usable = options.find((option) => option.source === source && !option.unavailable);
  const { available = 0, satangPerPoint: rate } = usable ?? {};
  if (available < (rate ? pointsFor(amountSatang, rate) : amountSatang))
    return chooserRoute(scanned, amountSatang);
  return rate ? `${CONFIRM}?source=points&rate=${rate}` : `${CONFIRM}?source=card`;
}

interface AmountStepProps {
  scanned: Scanned;
  /** A button for each source, in place of the chooser. */
  offersSources?: true;
}

export function AmountStep({ scanned, offersSources }: AmountStepProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const here = usePosition(scanned);
  const earlier = usePaymentDraft(({ draft }) => draft);
  const tapped = useRef<StoreSource>(undefined);
  const form = useCallForm(checkPurchase, {
    defaultValues: {
      amountSatang:
        earlier?.scanned.code === scanned.code ? String(earlier.amountSatang / 100) : '',
    },
    keeps: ['amountSatang'],
    toInput: (typed) => ({
      code: scanned.code,
      amountSatang: scanned.amountSatang ?? parseAmount(typed.amountSatang),
    }),
    async send({ amountSatang }) {
      const { data } = await whileInFlight(() => here.refetch({ cancelRefetch: false }));
      const position = data ?? undefined;
      const { offer } = await request(checkPurchase, {
        code: scanned.code,
        amountSatang,
        position,
      });
      usePaymentDraft.save({ scanned, amountSatang, offer });
      const source = tapped.current;
      await navigate(
        source ? await routeBy(source, scanned, amountSatang) : chooserRoute(scanned, amountSatang),
      );
    },
  });
  const state = here.isPending ? 'finding' : here.data ? 'found' : 'off';

  const submit = (source?: StoreSource): ReactNode => (
    <Button
      type="submit"
      form={FORM}
      disabled={form.isSending}
      onClick={() => (tapped.current = source)}
    >
      {t(source ? `pay.with.${source}` : 'next')}
    </Button>
  );
  const eitherSource = offersSources ? (
    <>
      {submit('points')}
      {submit('card')}
    </>
  ) : (
    submit()
  );
  const footer = scanned.onlyPoints ? submit('points') : eitherSource;
  return (
    <Screen title={t('pay.title')} back="/scan_qr" footer={footer}>
      <FormFailure form={form} />
      <StoreHeading scanned={scanned} amountSatang={scanned.amountSatang} />
      <Notice tone="brand">{scanned.onlyPoints && t('pay.onlyPoints')}</Notice>
      <Form id={FORM} form={form}>
        {scanned.amountSatang === null && (
          <TextField
            label={t('amount')}
            inputMode="decimal"
            textStyle="amount"
            py={1}
            autoComplete="off"
            placeholder="0.00"
            {...form.field('amountSatang', { invalid: t('amountInvalid') })}
          />
        )}
      </Form>
      {!scanned.online && (
        <Flex role="status" gap={2} textStyle="small" color={state === 'off' ? 'warning' : 'muted'}>
          <MapPin size={20} aria-hidden style={{ flexShrink: 0 }} />
          {t(`pay.position.${state}`)}
        </Flex>
      )}
    </Screen>
  );
}
