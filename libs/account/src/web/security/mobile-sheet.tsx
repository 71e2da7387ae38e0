import { chakra } from '@chakra-ui/react';
import { request, useAction } from '@krapao/api-client';
import { errorText, useLanguage } from '@krapao/i18n';
import { memberErrors, parseAnyMobile, PASSWORD_ERRORS } from '@krapao/member/contract';
import { OtpForm } from '@krapao/member/web';
import type { CallInput, CallOutput } from '@krapao/protocol';
import { formatDateTime } from '@krapao/thai';
import { Button, PasswordField, Sheet, showToast, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { changeMobile, requestNewMobileOtp } from '../../contract';
import { useT } from '../texts';

type Typed = CallInput<typeof requestNewMobileOtp>;
type Sent = Typed & CallOutput<typeof requestNewMobileOtp>;

export function MobileSheet({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const change = useAction(changeMobile);
  const [sent, setSent] = useState<Sent>();
  const { register, handleSubmit, setError, formState } = useForm<Typed>({
    defaultValues: { mobile: '', password: '' },
  });

  async function send({ mobile, password }: Typed): Promise<void> {
    const typed = { mobile: parseAnyMobile(mobile) ?? mobile, password };
    setSent({ ...typed, ...(await request(requestNewMobileOtp, typed)) });
  }

  async function showRefusal(error: unknown): Promise<void> {
    const field = memberErrors.is(error, ...PASSWORD_ERRORS) ? 'password' : 'mobile';
    setError(field, { message: await errorText(error) }, { shouldFocus: true });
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
        <chakra.form
          noValidate
          display="grid"
          gap={4}
          onSubmit={handleSubmit((typed) => send(typed).catch(showRefusal))}
        >
          <p>{t('mobile.text')}</p>
          <TextField
            label={t('mobile.new')}
            type="tel"
            autoComplete="tel"
            error={formState.errors.mobile?.message}
            {...register('mobile', {
              validate: (typed) => parseAnyMobile(typed) !== null || t('errors.mobile_invalid'),
            })}
          />
          <PasswordField
            label={t('security.password')}
            autoComplete="current-password"
            maxLength={200}
            error={formState.errors.password?.message}
            {...register('password', { required: t('security.passwordMissing') })}
          />
          <Button type="submit" disabled={formState.isSubmitting}>
            {t('mobile.send')}
          </Button>
        </chakra.form>
      )}
    </Sheet>
  );
}
