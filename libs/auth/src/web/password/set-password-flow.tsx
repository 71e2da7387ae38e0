import { request } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { OtpForm } from '@krapao/member/web';
import type { CallOutput } from '@krapao/protocol';
import { Steps } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { requestPasswordOtp, setMissingPassword } from '../../contract';
import { NewPasswordForm } from '../parts/new-password-form';
import { PinStep } from '../parts/pin-step';
import { StepTitle } from '../parts/step-form';
import { useT } from '../texts';

/** The PIN is held for sending the code again. */
type Sent = CallOutput<typeof requestPasswordOtp> & { pinCode: string };

/** With no password to give, the member proves themselves by PIN and OTP. */
export function SetPasswordFlow({
  mobileNo,
  onDone,
}: {
  mobileNo: string;
  onDone(): void;
}): ReactNode {
  const t = useT();
  const [newPassword, setNewPassword] = useState<string>();
  const [sent, setSent] = useState<Sent>();
  const [error, setError] = useState<unknown>();
  const refusal = useErrorText(error);

  async function send(pinCode: string): Promise<void> {
    setError(undefined);
    setSent({ pinCode, ...(await request(requestPasswordOtp, { pinCode })) });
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
  const { otpRef, resendAfterSeconds, pinCode } = sent;
  return (
    <>
      <Steps current={3} total={3} />
      <StepTitle title={t('otp.title')} />
      <OtpForm
        sentTo={mobileNo}
        otpRef={otpRef}
        resendAfterSeconds={resendAfterSeconds}
        onConfirm={(otpPin) =>
          request(setMissingPassword, { otpRef, otpPin, newPassword }).then(onDone)
        }
        onResend={() => send(pinCode)}
      />
    </>
  );
}
