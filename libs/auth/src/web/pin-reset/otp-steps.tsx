import { Box } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { OtpForm, useSentOtp } from '@krapao/member/web';
import { formatMobile } from '@krapao/thai';
import { Panel, Steps } from '@krapao/ui';
import type { ReactNode } from 'react';
import { requestOtp, verifyOtp } from '../../contract';
import { StepForm, StepTitle } from '../parts/step-form';
import { SupportLink } from '../parts/support-link';
import { useT } from '../texts';
import type { ResetFlow } from './use-reset-step';
import { useShowResetFailure } from './use-show-reset-failure';

export const RESET_STEPS = 5;

export interface ResetSubject {
  memberId: string;
  /** Masked. */
  mobileNo: string;
}

/** Steps 1 and 2 of either PIN reset. */
export function OtpSteps({
  flow,
  memberId,
  mobileNo,
  onPassed,
}: ResetSubject & { flow: ResetFlow; onPassed(): void }): ReactNode {
  const t = useT();
  const showFailure = useShowResetFailure();
  const { sent, remember, forget } = useSentOtp(flow);

  async function send(): Promise<void> {
    const { OTP_ref: otpRef, resendAfterSeconds } = await request(requestOtp, { memberId });
    remember({ sentTo: mobileNo, otpRef, resendAfterSeconds });
  }

  const form = useCallForm(requestOtp, {
    defaultValues: {},
    toInput: () => ({ memberId }),
    send: () => send().catch(showFailure),
  });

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
        <SupportLink variant="plain" />
      </StepForm>
    );
  }
  const otpRef = sent.otpRef;
  return (
    <>
      <Steps current={2} total={RESET_STEPS} />
      <StepTitle title={t('otp.title')} />
      <OtpForm
        sent={sent}
        onConfirm={(otpPin) =>
          request(verifyOtp, { memberId, mobile: mobileNo, otpPin, otpRef })
            .then(forget)
            .then(onPassed)
        }
        onResend={send}
      />
    </>
  );
}
