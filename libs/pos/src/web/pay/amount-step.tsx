import { Flex } from '@chakra-ui/react';
import { request, whileInFlight } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { listSources, pointsFor } from '@krapao/payments/contract';
import type { AppLink } from '@krapao/protocol';
import { parseAmount } from '@krapao/thai';
import { Button, Notice, Screen, TextField, useNavigate } from '@krapao/ui';
import { useMutation } from '@tanstack/react-query';
import { MapPin } from 'lucide-react';
import { useState, type ReactNode } from 'react';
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
  const [typed, setTyped] = useState(
    earlier?.scanned.code === scanned.code ? String(earlier.amountSatang / 100) : '',
  );
  const [tried, setTried] = useState(false);
  const amount = scanned.amountSatang ?? parseAmount(typed);

  const proceed = useMutation({
    async mutationFn(amountSatang: number) {
      const { data } = await whileInFlight(() => here.refetch({ cancelRefetch: false }));
      const position = data ?? undefined;
      await request(checkPurchase, { code: scanned.code, amountSatang, position });
      usePaymentDraft.save({ scanned, amountSatang });
      await navigate(byPoints ? await routeByPoints(amountSatang) : chooserRoute(amountSatang));
    },
  });
  const state = here.isPending ? 'finding' : here.data ? 'found' : 'off';

  const footer = (
    <Button type="submit" form={FORM} disabled={proceed.isPending}>
      {t(byPoints ? 'pay.withPoints' : 'next')}
    </Button>
  );
  return (
    <Screen title={t('pay.title')} back="/scan_qr" footer={footer}>
      <Notice tone="danger">{useErrorText(proceed.error)}</Notice>
      <StoreHeading scanned={scanned} amountSatang={scanned.amountSatang} />
      <form
        id={FORM}
        onSubmit={(event) => {
          event.preventDefault();
          setTried(true);
          if (amount) proceed.mutate(amount);
        }}
      >
        {scanned.amountSatang === null && (
          <TextField
            label={t('amount')}
            inputMode="decimal"
            textStyle="amount"
            py={1}
            autoComplete="off"
            placeholder="0.00"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            error={tried && !amount ? t('amountInvalid') : undefined}
          />
        )}
      </form>
      <Flex role="status" gap={2} textStyle="small" color={state === 'off' ? 'warning' : 'muted'}>
        <MapPin size={20} aria-hidden style={{ flexShrink: 0 }} />
        {t(`pay.position.${state}`)}
      </Flex>
    </Screen>
  );
}
