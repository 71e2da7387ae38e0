import { request, useAction } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { OTP_SEND_ERRORS, parseAnyMobile, PASSWORD_ERRORS } from '@krapao/member/contract';
import { OtpForm } from '@krapao/member/web';
import type { CallInput, CallOutput } from '@krapao/protocol';
import { formatDateTime } from '@krapao/thai';
import { Button, PasswordField, Sheet, showToast, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { changeMobile, requestNewMobileOtp } from '../../contract';
import { useT } from '../texts';

type Typed = CallInput<typeof requestNewMobileOtp>;
type Sent = Typed & CallOutput<typeof requestNewMobileOtp>;

export function MobileSheet({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const change = useAction(changeMobile);
  const [sent, setSent] = useState<Sent>();
  const form = useCallForm(requestNewMobileOtp, {
    defaultValues: { mobile: '', password: '' },
    toInput: ({ mobile, password }) => ({ mobile: parseAnyMobile(mobile), password }),
    refusals: {
      password: PASSWORD_ERRORS,
      mobile: ['mobile_invalid', 'cooling_off', ...OTP_SEND_ERRORS],
    },
    send,
  });

  async function send({ mobile, password }: Typed): Promise<void> {
    setSent({ mobile, password, ...(await request(requestNewMobileOtp, { mobile, password })) });
  }

  async function confirm({ mobile, otpRef }: Sent, otpPin: string): Promise<void> {
    const { dueAt } = await change.mutateAsync({ mobile, otpRef, otpPin });
    showToast('success', t('mobile.asked', { when: formatDateTime(dueAt, language) }));
    onClose();
  }

  return (
    <Sheet title={t('mobile.title')} onClose={onClose}>
      {sent ? (
        <OtpForm
          sentTo={sent.mobile}
          otpRef={sent.otpRef}
          resendAfterSeconds={sent.resendAfterSeconds}
          onConfirm={(code) => confirm(sent, code)}
          onResend={() => send(sent)}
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
