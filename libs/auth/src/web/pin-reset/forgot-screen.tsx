import { request, useAction } from '@krapao/api-client';
import { useNextRoute, withNext } from '@krapao/frame';
import { memberErrors } from '@krapao/member/contract';
import { useBoundMember } from '@krapao/member/web';
import { ButtonLink, LanguageSwitch, Loaded, Navigate, Screen, Steps } from '@krapao/ui';
import type { ReactNode } from 'react';
import { memberAnswer, resetNewPin } from '../../contract';
import { Done } from '../parts/done';
import { PinStep } from '../parts/pin-step';
import { StepTitle } from '../parts/step-form';
import { useT } from '../texts';
import { AnswerForm } from './answer-form';
import { OtpSteps, RESET_STEPS, type ResetSubject } from './otp-steps';
import { useResetStep } from './use-reset-step';

const NUMBERS = { answer: 3, pin: 4, done: 5 };

function Recovery({ memberId, mobileNo }: ResetSubject): ReactNode {
  const t = useT();
  const next = useNextRoute();
  const { step, goTo, advance } = useResetStep('auth.forgot-pin');
  const reset = useAction(resetNewPin);

  if (step === 'otp')
    return (
      <OtpSteps
        flow="auth.forgot-pin"
        memberId={memberId}
        mobileNo={mobileNo}
        onPassed={() => goTo('answer')}
      />
    );
  return (
    <>
      <Steps current={NUMBERS[step]} total={RESET_STEPS} />
      {step === 'answer' && (
        <AnswerForm
          memberId={memberId}
          onAnswer={(answer) => advance(request(memberAnswer, answer), 'pin')}
        />
      )}
      {step === 'pin' && (
        <>
          <StepTitle title={t('pin.title')} text={t('pin.advice')} />
          <PinStep
            label={t('pin.new')}
            onComplete={(pinCode) => advance(reset.mutateAsync({ memberId, pinCode }), 'done')}
          />
        </>
      )}
      {step === 'done' && (
        <Done title={t('reset.done')} text={t('reset.doneText')}>
          <ButtonLink to={withNext('/login', next)} replace>
            {t('logIn')}
          </ButtonLink>
        </Done>
      )}
    </>
  );
}

export function ForgotScreen(): ReactNode {
  const t = useT();
  const member = useBoundMember();
  // A new PIN is of no use to them, and the login screen leads to what is.
  const toLogin = <Navigate to="/login" replace />;
  if (memberErrors.is(member.error, 'member_not_found')) return toLogin;
  return (
    <Screen title={t('reset.title')} back="/login" action={<LanguageSwitch color="surface" />}>
      <Loaded query={member}>
        {({ status, memberId, mobileNo }) =>
          status === 'active' ? <Recovery memberId={memberId} mobileNo={mobileNo} /> : toLogin
        }
      </Loaded>
    </Screen>
  );
}
