import { Box } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { OtpForm } from '@krapao/member/web';
import type { CallOutput } from '@krapao/protocol';
import { formatMobile } from '@krapao/thai';
import { Panel, Steps } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { requestOtp, verifyOtp } from '../../contract';
import { StepForm, StepTitle } from '../parts/step-form';
import { useT } from '../texts';

export const RESET_STEPS = 5;

export interface ResetSubject {
  memberId: string;
  /** Masked. */
  mobileNo: string;
}

/** Steps 1 and 2 of either PIN reset. */
export function OtpSteps({
  memberId,
  mobileNo,
  onPassed,
}: ResetSubject & { onPassed(): void }): ReactNode {
  const t = useT();
  const [sent, setSent] = useState<CallOutput<typeof requestOtp>>();
  const send = (): Promise<void> => request(requestOtp, { memberId }).then(setSent);

  const form = useCallForm(requestOtp, { defaultValues: {}, toInput: () => ({ memberId }), send });

  if (!sent) {
    return (
      <StepForm submitLabel={t('otp.request')} form={form}>
        <Steps current={1} total={RESET_STEPS} />
        <StepTitle title={t('reset.requestTitle')} text={t('reset.requestText')} />
        <Panel textAlign="center">
          <Box color="muted">{t('mobile.label')}</Box>
          <Box textStyle="amount">{formatMobile(mobileNo)}</Box>
        </Panel>
        <Box textStyle="small" color="muted">
          {t('reset.lostNumber')}
        </Box>
      </StepForm>
    );
  }
  const otpRef = sent.OTP_ref;
  return (
    <>
      <Steps current={2} total={RESET_STEPS} />
      <StepTitle title={t('otp.title')} />
      <OtpForm
        sentTo={mobileNo}
        otpRef={otpRef}
        resendAfterSeconds={sent.resendAfterSeconds}
        onConfirm={(otpPin) =>
          request(verifyOtp, { memberId, mobile: mobileNo, otpPin, otpRef }).then(onPassed)
        }
        onResend={send}
      />
    </>
  );
}
