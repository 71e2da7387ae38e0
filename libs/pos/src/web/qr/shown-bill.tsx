import { Box, Stack } from '@chakra-ui/react';
import { serverNow } from '@krapao/api-client';
import { formatBaht } from '@krapao/thai';
import { Button, Notice, showError, SuccessTick, useCountdown } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import type { Bill } from '../../contract';
import { useT } from '../texts';
import { StoreQr } from './store-qr';

interface ShownBillProps {
  bill: Bill;
  bills: Bill[] | undefined;
  cancel(code: string): Promise<unknown>;
  onNext(): void;
}

export function ShownBill({ bill, bills, cancel, onNext }: ShownBillProps): ReactNode {
  const t = useT();
  const { code, amountSatang, note, expiresAt } = bill;

  const [lifeMs] = useState(() => Date.parse(expiresAt) - Number(serverNow()));
  const seconds = useCountdown(Math.max(0, Math.floor(lifeMs / 1000)));
  // It stays paid after it has left the list by expiring.
  const [paid, setPaid] = useState(false);
  if (!paid && bills?.some((each) => each.code === code && each.paid)) setPaid(true);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const waiting = !paid && seconds > 0;

  return (
    <Stack gap={2} textAlign="center">
      {waiting && <StoreQr code={code} label={t('bill.title')} />}
      {paid && (
        <Stack role="status" align="center" color="success" textStyle="title">
          <SuccessTick />
          {t('bill.paid')}
        </Stack>
      )}
      <Box textStyle="amount">{formatBaht(amountSatang)}</Box>
      {note && <Box overflowWrap="anywhere">{note}</Box>}
      <Notice tone="warning">{!paid && !waiting && t('bill.expired')}</Notice>
      {waiting ? (
        <>
          <Box color="muted">{t('bill.waiting', { time })}</Box>
          <Button variant="plain" onClick={() => cancel(code).then(onNext, showError)}>
            {t('bill.cancel')}
          </Button>
        </>
      ) : (
        <Button onClick={onNext}>{t('bill.another')}</Button>
      )}
    </Stack>
  );
}
