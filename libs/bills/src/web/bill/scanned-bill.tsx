import { useCall } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import type { AppLink } from '@krapao/protocol';
import { BILL_CODE_MAX_LENGTH } from '@krapao/thai';
import { ButtonLink, EmptyState, Loaded, Scanner, Screen, useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { BILL_ERRORS, billsErrors, quoteBill } from '../../contract';
import { useT } from '../texts';
import { BillForm } from './bill-form';

const linkTo = (code: string): AppLink =>
  `/bills?code=${encodeURIComponent(code.slice(0, BILL_CODE_MAX_LENGTH).toWellFormed())}`;

export function ScanBill(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  return (
    <Screen title={t('bills.scan')} back="/bills">
      <Scanner bills onRead={(code) => void navigate(linkTo(code), { replace: true })} />
    </Screen>
  );
}

export function ScannedBill({ code }: { code: string }): ReactNode {
  const t = useT();
  const query = useCall(quoteBill, { code });
  const problem = useErrorText(query.error);
  const isRefused = BILL_ERRORS.some((refusal) => billsErrors.is(query.error, refusal));
  if (query.data && !isRefused)
    return (
      <BillForm biller={query.data.biller} scanned={{ ...query.data, code }} at={linkTo(code)} />
    );
  return (
    <Screen title={t('bills.title')} back="/bills">
      {isRefused ? (
        <div role="alert">
          <EmptyState drawing="declined" title={t('bills.cannotPay')} text={problem}>
            <ButtonLink to="/bills?step=scan" replace>
              {t('bills.scanAgain')}
            </ButtonLink>
            <ButtonLink to="/bills" replace variant="plain">
              {t('bills.seeBillers')}
            </ButtonLink>
          </EmptyState>
        </div>
      ) : (
        <Loaded query={query}>{() => null}</Loaded>
      )}
    </Screen>
  );
}
