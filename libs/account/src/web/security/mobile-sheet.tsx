import { request, useAction } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { OTP_SEND_ERRORS, parseAnyMobile, PASSWORD_ERRORS } from '@krapao/member/contract';
import { OtpForm, type SentOtp, type useSentOtp } from '@krapao/member/web';
import type { CallInput } from '@krapao/protocol';
import { formatDateTime } from '@krapao/thai';
import { Button, PasswordField, Sheet, showToast, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { changeMobile, requestNewMobileOtp } from '../../contract';
import { useT } from '../texts';

type Typed = CallInput<typeof requestNewMobileOtp>;

interface MobileSheetProps {
  otp: ReturnType<typeof useSentOtp>;
  onClose(): void;
}

export function MobileSheet({ otp, onClose }: MobileSheetProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const change = useAction(changeMobile);
  const { sent } = otp;
  const form = useCallForm(requestNewMobileOtp, {
    defaultValues: { mobile: sent?.sentTo ?? '', password: '' },
    toInput: ({ mobile, password }) => ({ mobile: parseAnyMobile(mobile), password }),
    refusals: {
      password: PASSWORD_ERRORS,
      mobile: ['mobile_invalid', 'cooling_off', ...OTP_SEND_ERRORS],
    },
    send,
  });

  async function send({ mobile, password }: Typed): Promise<void> {
    otp.remember({ sentTo: mobile, ...(await request(requestNewMobileOtp, { mobile, password })) });
  }

  /** A reload has lost the password, which is then asked for again. */
  async function resend({ sentTo: mobile }: SentOtp): Promise<void> {
    const { password } = form.getValues();
    return password ? send({ mobile, password }) : otp.forget();
  }

  async function confirm({ sentTo: mobile, otpRef }: SentOtp, otpPin: string): Promise<void> {
    const { dueAt } = await change.mutateAsync({ mobile, otpRef, otpPin });
    showToast('success', t('mobile.asked', { when: formatDateTime(dueAt, language) }));
    onClose();
  }

  return (
    <Sheet title={t('mobile.title')} onClose={onClose}>
      {sent ? (
        <OtpForm
          sent={sent}
          onConfirm={(code) => confirm(sent, code)}
          onResend={() => resend(sent)}
        />
      ) : (
        <Form form={form}>
          <p>{t('mobile.text')}</p>
          <TextField
            label={t('mobile.new')}
            type="tel"
            autoComplete="tel"
            {...form.field('mobile', { invalid: t('errors.mobile_invalid') })}
          />
          <PasswordField
            label={t('security.password')}
            autoComplete="current-password"
            maxLength={200}
            {...form.field('password', { required: t('security.passwordMissing') })}
          />
          <Button type="submit" disabled={form.isSending}>
            {t('mobile.send')}
          </Button>
        </Form>
      )}
    </Sheet>
  );
}
