import { Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { AccountForm } from './account-form';
import { ChosenAccount } from './chosen-account';

export function EditAccountScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('account.edit')} back="/bank_account">
      <ChosenAccount>
        {(account) => (
          <AccountForm
            edited={account}
            initial={{ ...account, bankCode: account.bankCode ?? '', number: '' }}
          />
        )}
      </ChosenAccount>
    </Screen>
  );
}
