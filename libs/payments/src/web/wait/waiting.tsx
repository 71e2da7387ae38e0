import { Box, Flex } from '@chakra-ui/react';
import { request, useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatHundredths } from '@krapao/thai';
import {
  Button,
  Loaded,
  Notice,
  OutsideLink,
  Panel,
  QrCode,
  Screen,
  showError,
  showToast,
  Skeleton,
} from '@krapao/ui';
import { useEffect, type ReactNode } from 'react';
import {
  checkPayment,
  getInstructions,
  type OutsideSource,
  type PaymentView,
} from '../../contract';
import { AmountDue } from '../amount-due';
import { useT } from '../texts';
import { Countdown } from './countdown';
import { OtherWays } from './other-ways';
import { SaveQr } from './save-qr';

interface WaitingProps {
  payment: PaymentView;
  source: OutsideSource;
  reference: string;
}

/** Coming back from the bank's app is the moment to ask, in case its callback was lost. */
function useCheckOnReturn(paymentId: string): void {
  useEffect(() => {
    function check(): void {
      if (!document.hidden)
        request(checkPayment, { paymentId }, { background: true }).catch(() => null);
    }
    check();
    document.addEventListener('visibilitychange', check);
    return () => document.removeEventListener('visibilitychange', check);
  }, [paymentId]);
}

export function Waiting({ payment, source, reference }: WaitingProps): ReactNode {
  const { paymentId, pointsHundredths, returnedSatang } = payment;
  const t = useT();
  const description = payment.description[useLanguage()];
  const instructions = useCall(getInstructions, { reference });
  const check = useAction(checkPayment);
  useCheckOnReturn(paymentId);
  const due = payment.amountSatang - payment.pointsSatang;
  const name = t(`source.${source}`);
  const { qr, url } = instructions.data ?? {};

  async function checkNow(): Promise<void> {
    const { status } = await check.mutateAsync({ paymentId });
    if (status === 'waiting') showToast('info', t('wait.notYet'));
  }

  const footer = (
    <Flex direction="column" gap={1}>
      {qr && <SaveQr value={qr} caption={`${name} ${formatBaht(due)}`} />}
      {url && (
        <OutsideLink href={url} target="_self">
          {t(source === 'scb_easy' ? 'wait.openScb' : 'wait.openCard')}
        </OutsideLink>
      )}
      <Button variant="plain" onClick={() => checkNow().catch(showError)}>
        {t('wait.check')}
      </Button>
    </Flex>
  );
  return (
    <Screen title={name} footer={footer}>
      <Notice tone="warning">
        {returnedSatang > 0 && t('result.returned', { amount: formatBaht(returnedSatang) })}
      </Notice>
      <Notice tone="brand">{payment.slipInReview && t('slip.inReview')}</Notice>
      <Panel>
        <Flex direction="column" align="center" textAlign="center" gap={1}>
          <AmountDue label={description} satang={due} />
          {pointsHundredths > 0 && (
            <Box textStyle="small" color="muted">
              {t('wait.plusPoints', { points: formatHundredths(pointsHundredths) })}
            </Box>
          )}
          <Loaded query={instructions} skeleton={<Skeleton boxSize="240px" />}>
            {() => qr && <QrCode value={qr} label={t('wait.qr', { name })} width={240} />}
          </Loaded>
          <Countdown until={payment.expiresAt} />
          <Box textStyle="small" color="muted">
            {t(`wait.how.${source}`)}
          </Box>
        </Flex>
      </Panel>
      <OtherWays payment={payment} />
    </Screen>
  );
}
