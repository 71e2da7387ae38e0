import { request } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { OtpForm, useSentOtp } from '@krapao/member/web';
import { Steps } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { requestPasswordOtp, setMissingPassword } from '../../contract';
import { NewPasswordForm } from '../parts/new-password-form';
import { PinStep } from '../parts/pin-step';
import { StepTitle } from '../parts/step-form';
import { useT } from '../texts';

/**
 * With no password to give, the member proves themselves by PIN and OTP. A reload loses the new
 * password. Once that is typed again, the code on its way still serves.
 */
export function SetPasswordFlow({
  mobileNo,
  onDone,
}: {
  mobileNo: string;
  onDone(): void;
}): ReactNode {
  const t = useT();
  const [newPassword, setNewPassword] = useState<string>();
  const { sent, remember, forget } = useSentOtp('auth.password');
  // Held for sending the code again.
  const [heldPin, setHeldPin] = useState<string>();
  const [error, setError] = useState<unknown>();
  const refusal = useErrorText(error);

  async function send(pinCode: string): Promise<void> {
    setError(undefined);
    remember({ sentTo: mobileNo, ...(await request(requestPasswordOtp, { pinCode })) });
    setHeldPin(pinCode);
  }

  if (!newPassword) {
    return (
      <>
        <Steps current={1} total={3} />
        <NewPasswordForm onChosen={setNewPassword} />
      </>
    );
  }
  if (!sent) {
    return (
      <>
        <Steps current={2} total={3} />
        <StepTitle title={t('password.pinTitle')} />
        <PinStep
          label={t('login.enterPin')}
          error={refusal}
          onComplete={(pin) => send(pin).catch(setError)}
        />
      </>
    );
  }
  const { otpRef } = sent;
  return (
    <>
      <Steps current={3} total={3} />
      <StepTitle title={t('otp.title')} />
      <OtpForm
        sent={sent}
        onConfirm={(otpPin) =>
          request(setMissingPassword, { otpRef, otpPin, newPassword }).then(forget).then(onDone)
        }
        onResend={async () => (heldPin ? send(heldPin) : forget())}
      />
    </>
  );
}
