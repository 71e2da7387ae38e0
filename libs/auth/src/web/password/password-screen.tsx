import { useCall } from '@krapao/api-client';
import { ButtonLink, Loaded, Screen } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { getPasswordState } from '../../contract';
import { Done } from '../parts/done';
import { useT } from '../texts';
import { ChangeForm } from './change-form';
import { SetPasswordFlow } from './set-password-flow';

export function PasswordScreen(): ReactNode {
  const t = useT();
  const state = useCall(getPasswordState, {});
  const [isDone, setIsDone] = useState(false);

  function finish(): void {
    setIsDone(true);
    void state.refetch();
  }

  return (
    <Screen title={t('password.title')} back="/other">
      {isDone ? (
        <Done title={t('password.done')} text={t('password.doneText')}>
          <ButtonLink to="/home" replace>
            {t('done')}
          </ButtonLink>
        </Done>
      ) : (
        <Loaded query={state}>
          {({ hasPassword, mobileNo }) =>
            hasPassword ? (
              <ChangeForm onDone={finish} />
            ) : (
              <SetPasswordFlow mobileNo={mobileNo} onDone={finish} />
            )
          }
        </Loaded>
      )}
    </Screen>
  );
}
