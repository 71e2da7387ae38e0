import { Flex } from '@chakra-ui/react';
import { request, whileInFlight } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { listSources, pointsFor } from '@krapao/payments/contract';
import type { AppLink } from '@krapao/protocol';
import { parseAmount } from '@krapao/thai';
import { Button, Screen, TextField, useNavigate } from '@krapao/ui';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { checkPurchase, STORE_SELLER, type Scanned } from '../../contract';
import { usePaymentDraft } from '../store';
import { useT } from '../texts';
import { chooserRoute, CONFIRM } from './links';
import { StoreHeading } from './store-heading';
import { usePosition } from './use-position';

const FORM = 'store-amount';

/** Past the chooser if points can pay it. Otherwise the chooser says why not, and offers the card. */
async function routeByPoints(amountSatang: number): Promise<AppLink> {
  const { options } = await request(listSources, { seller: STORE_SELLER });
  const points = options.find(({ source, unavailable }) => source === 'points' && !unavailable);
  const { available = 0, satangPerPoint: rate } = points ?? {};
  return rate && available >= pointsFor(amountSatang, rate)
    ? `${CONFIRM}?source=points&rate=${rate}`
    : chooserRoute(amountSatang);
}

export function AmountStep({
  scanned,
  byPoints,
}: {
  scanned: Scanned;
  byPoints?: true;
}): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const here = usePosition();
  const earlier = usePaymentDraft(({ draft }) => draft);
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
      await request(checkPurchase, { code: scanned.code, amountSatang, position });
      usePaymentDraft.save({ scanned, amountSatang });
      await navigate(byPoints ? await routeByPoints(amountSatang) : chooserRoute(amountSatang));
    },
  });
  const state = here.isPending ? 'finding' : here.data ? 'found' : 'off';

  const footer = (
    <Button type="submit" form={FORM} disabled={form.isSending}>
      {t(byPoints ? 'pay.withPoints' : 'next')}
    </Button>
  );
  return (
    <Screen title={t('pay.title')} back="/scan_qr" footer={footer}>
      <FormFailure form={form} />
      <StoreHeading scanned={scanned} amountSatang={scanned.amountSatang} />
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
      <Flex role="status" gap={2} textStyle="small" color={state === 'off' ? 'warning' : 'muted'}>
        <MapPin size={20} aria-hidden style={{ flexShrink: 0 }} />
        {t(`pay.position.${state}`)}
      </Flex>
    </Screen>
  );
}
