import { useProfile } from '@krapao/member/web';
import { Loaded, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { WithCard } from '../card/with-card';
import { useT } from '../texts';
import { AccountForm } from './account-form';

function OwnAccountForm(): ReactNode {
  return (
    <Loaded query={useProfile()}>
      {({ names }) => (
        <AccountForm
          initial={{
            type: 'mobile',
            bankCode: '',
            number: '',
            prefix: 'other',
            firstName: names.firstNameTh || names.firstNameEn,
            lastName: names.firstNameTh ? names.lastNameTh : names.lastNameEn,
          }}
        />
      )}
    </Loaded>
  );
}

export function AddAccountScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('account.add')} back="/bank_account">
      <WithCard also={['Frozen', 'Suspended']}>{() => <OwnAccountForm />}</WithCard>
    </Screen>
  );
}
