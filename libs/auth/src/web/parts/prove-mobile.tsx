import { request } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { memberErrors, parseAnyMobile } from '@krapao/member/contract';
import { OtpForm, useSentOtp, type SentOtp } from '@krapao/member/web';
import { parseMobile } from '@krapao/thai';
import { Button, Steps, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { requestMobileOtp, verifyMobileOtp } from '../../contract';
import { useJoining } from '../store';
import { useT } from '../texts';
import { StepForm, StepTitle } from './step-form';

interface ProveMobileProps {
  /** These two are the first of so many steps. */
  totalSteps: number;
  intro: string;
  thaiOnly?: boolean;
  /** The proof is in the store by then. */
  onProven?(): void;
}

export function ProveMobile({
  totalSteps,
  intro,
  thaiOnly,
  onProven,
}: ProveMobileProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { mobile: typed, proven } = useJoining();

  const { sent, remember, forget } = useSentOtp('auth.mobile');
  const [isEditing, setIsEditing] = useState(
    !sent || (thaiOnly === true && !parseMobile(sent.sentTo)),
  );

  async function send(mobile: string): Promise<void> {
    remember({ sentTo: mobile, ...(await request(requestMobileOtp, { mobile, language })) });
    setIsEditing(false);
  }

  const form = useCallForm(requestMobileOtp, {
    defaultValues: { mobile: typed },
    toInput: ({ mobile }) => ({
      mobile: (thaiOnly ? parseMobile : parseAnyMobile)(mobile),
      language,
    }),
    refusals: { mobile: ['mobile_invalid'] },
    async send({ mobile }) {
      if (mobile === proven?.mobile) return onProven?.();
      await send(mobile).catch((error: unknown) => {
        // Back from changing the number, with no change: the code on its way still serves.
        if (mobile === sent?.sentTo && memberErrors.is(error, 'otp_too_soon')) setIsEditing(false);
        else throw error;
      });
    },
  });

  async function confirm({ sentTo: mobile, otpRef }: SentOtp, otpPin: string): Promise<void> {
    const proof = await request(verifyMobileOtp, { mobile, otpRef, otpPin });
    useJoining.setState({ proven: { mobile, ...proof } });
    forget();
    onProven?.();
  }

  if (sent && !isEditing) {
    return (
      <>
        <Steps current={2} total={totalSteps} />
        <StepTitle title={t('otp.title')} />
        <OtpForm
          sent={sent}
          onConfirm={(code) => confirm(sent, code)}
          onResend={() => send(sent.sentTo)}
        />
        <Button variant="plain" onClick={() => setIsEditing(true)}>
          {t('mobile.change')}
        </Button>
      </>
    );
  }
  return (
    <StepForm submitLabel={t('otp.request')} form={form}>
      <Steps current={1} total={totalSteps} />
      <StepTitle title={t('mobile.title')} text={intro} />
      <TextField
        label={t('mobile.label')}
        type="tel"
        autoComplete="tel"
        textStyle="figure"
        hint={thaiOnly ? undefined : t('mobile.anyHint')}
        {...form.field('mobile', {
          invalid: t(thaiOnly ? 'mobile.thaiInvalid' : 'mobile.anyInvalid'),
          onChange: ({ target }) => useJoining.setState({ mobile: target.value }),
        })}
      />
    </StepForm>
  );
}
