import { useCall } from '@krapao/api-client';
import { withNext } from '@krapao/frame';
import { ButtonLink, EmptyState, Loaded, Navigate, Notice, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { listPayoutAccounts } from '../../contract';
import { ACCOUNT_TYPES } from '../../contract/beneficiary';
import { getWithdrawalTerms } from '../../contract/withdrawal';
import { WithCard } from '../card/with-card';
import { useWithdrawalDraft } from '../store';
import { useT } from '../texts';
import { PayoutForm } from './payout-form';

function Withdraw(props: {
  availableSatang: number;
  bankCardSatang: number;
  closing: boolean;
}): ReactNode {
  const t = useT();
  const addAt = withNext('/add_bank_account', props.closing ? '/payout?closing=1' : '/payout');
  const query = useCall(listPayoutAccounts, {});
  const { accountTypes = ACCOUNT_TYPES } = useCall(getWithdrawalTerms, {}).data ?? {};
  if (accountTypes.length === 0)
    return <Notice tone="warning">{t('errors.payout_unavailable')}</Notice>;
  return (
    <Loaded query={query}>
      {(accounts) => {
        const approved = accounts.filter(({ status }) => status === 'approve');
        const payable = approved.filter(({ type }) => accountTypes.includes(type));
        const lack = payable.length < approved.length ? t('payout.noPromptPay') : undefined;
        if (payable.length > 0) {
          return (
            <>
              <Notice tone="warning">{lack}</Notice>
              <PayoutForm {...props} key={payable.length} accounts={payable} addAt={addAt} />
            </>
          );
        }
        const text = lack ?? t(accounts.length > 0 ? 'payout.noneApproved' : 'account.emptyText');
        return (
          <EmptyState drawing="bank" title={t('payout.noAccount')} text={text}>
            <ButtonLink to={addAt}>{t('account.add')}</ButtonLink>
            {accounts.length > 0 && (
              <ButtonLink to="/bank_account" variant="secondary">
                {t('account.title')}
              </ButtonLink>
            )}
          </EmptyState>
        );
      }}
    </Loaded>
  );
}

export function PayoutScreen(): ReactNode {
  const t = useT();
  const closing = useSearchParams()[0].has('closing');
  // Whoever does not know whether the last withdrawal went through would make it again.
  if (useWithdrawalDraft(({ unsettled }) => unsettled))
    return <Navigate to="/payout_confirm" replace />;
  return (
    <Screen title={t(closing ? 'payout.closingTitle' : 'payout.title')}>
      <WithCard also={['Suspended']}>
        {({ availableSatang, bankCard }) => (
          <Withdraw
            availableSatang={availableSatang}
            bankCardSatang={bankCard?.satang ?? 0}
            closing={closing}
          />
        )}
      </WithCard>
    </Screen>
  );
}
