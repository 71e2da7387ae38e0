import { Box } from '@chakra-ui/react';
import { useHasSession } from '@krapao/api-client';
import { withNext } from '@krapao/frame';
import { ButtonLink, Navigate, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { qrRoute, type Scanned } from '../../contract';
import { usePaymentDraft } from '../store';
import { useT } from '../texts';
import { AmountStep } from './amount-step';
import { CONFIRM } from './links';
import { StoreHeading } from './store-heading';
import { NothingScanned, WithScanned } from './with-scanned';

function AsGuest({ scanned }: { scanned: Scanned }): ReactNode {
  const t = useT();
  const logIn = (
    <ButtonLink to={withNext('/login', qrRoute(scanned.code))}>{t('pay.logIn')}</ButtonLink>
  );
  return (
    <Screen title={t('pay.title')} footer={logIn}>
      <StoreHeading scanned={scanned} amountSatang={scanned.amountSatang} />
      <Box textAlign="center" color="muted">
        {t(scanned.onlyPoints ? 'pay.onlyPoints' : 'pay.guest')}
      </Box>
    </Screen>
  );
}

/** Where a store's QR leads from any camera. */
export function PrintedQrScreen(): ReactNode {
  const code = useSearchParams()[0].get('qr');
  const loggedIn = useHasSession();
  if (usePaymentDraft(({ unsettled }) => unsettled)) return <Navigate to={CONFIRM} replace />;
  if (!code) return <NothingScanned />;
  return (
    <WithScanned key={code} code={code}>
      {(scanned) =>
        loggedIn ? <AmountStep scanned={scanned} offersSources /> : <AsGuest scanned={scanned} />
      }
    </WithScanned>
  );
}
