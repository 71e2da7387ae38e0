import { useAction } from '@krapao/api-client';
import { useProfile } from '@krapao/member/web';
import { ButtonLink, Loaded, Screen, Steps } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { resetNewPin } from '../../contract';
import { Done } from '../parts/done';
import { NewPinTwice } from '../parts/new-pin-twice';
import { useT } from '../texts';
import { OtpSteps, RESET_STEPS, type ResetSubject } from './otp-steps';
import { useResetStep } from './use-reset-step';

function Change({ memberId, mobileNo }: ResetSubject): ReactNode {
  const t = useT();
  const { step, goTo, advance } = useResetStep('auth.change-pin');
  const [isConfirming, setIsConfirming] = useState(false);
  const reset = useAction(resetNewPin);

  if (step === 'otp')
    return (
      <OtpSteps
        flow="auth.change-pin"
        memberId={memberId}
        mobileNo={mobileNo}
        onPassed={() => goTo('pin')}
      />
    );
  if (step === 'done') {
    return (
      <>
        <Steps current={RESET_STEPS} total={RESET_STEPS} />
        <Done title={t('reset.done')} text={t('reset.doneText')}>
          <ButtonLink to="/home" replace>
            {t('done')}
          </ButtonLink>
        </Done>
      </>
    );
  }
  return (
    <>
      <Steps current={isConfirming ? 4 : 3} total={RESET_STEPS} />
      <NewPinTwice
        onConfirming={setIsConfirming}
        onChosen={(pinCode) => advance(reset.mutateAsync({ memberId, pinCode }), 'done')}
      />
    </>
  );
}

export function ChangePinScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('changePin.title')} back="/other">
      <Loaded query={useProfile()}>
        {({ memberId, mobileNo }) => <Change memberId={memberId} mobileNo={mobileNo} />}
      </Loaded>
    </Screen>
  );
}
