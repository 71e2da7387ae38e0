import { Box, chakra } from '@chakra-ui/react';
import { cleanTyped, formatMobile } from '@krapao/thai';
import { Button, hideToast, showError, TextField, useCountdown } from '@krapao/ui';
import { useState, type FormEvent, type ReactNode } from 'react';
import { memberErrors } from '../contract';
import { useT } from './texts';
import type { SentOtp } from './use-sent-otp';

const LENGTH = 6;

interface OtpFormProps {
  /** From `useSentOtp`. */
  sent: SentOtp;
  /** A rejection of either shows as a toast. */
  onConfirm(code: string): Promise<unknown>;
  onResend(): Promise<unknown>;
}

/** Only a mistyped code is a warning. */
const showWrongCode = (error: unknown): Promise<void> =>
  showError(error, memberErrors.is(error, 'otp_invalid') ? 'warning' : 'error');

function Form({
  sent: { sentTo, otpRef, resendAt },
  onConfirm,
  onResend,
}: OtpFormProps): ReactNode {
  const t = useT();
  const [code, setCode] = useState('');
  const [busy, setBusy] = useState(false);
  const [resendAfterSeconds] = useState(() =>
    Math.max(0, Math.ceil((resendAt - Date.now()) / 1000)),
  );
  const wait = useCountdown(resendAfterSeconds);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    hideToast();
    setBusy(true);
    await work();
    setBusy(false);
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (code.length === LENGTH && !busy) void attempt(() => onConfirm(code).catch(showWrongCode));
  }

  return (
    <chakra.form onSubmit={submit} display="grid" gap={4}>
      <Box>{t('otp.sent', { to: formatMobile(sentTo) })}</Box>
      <TextField
        label={t('otp.code')}
        hint={t('otp.reference', { otpRef })}
        value={code}
        onChange={({ target }) =>
          setCode(cleanTyped(target.value).replace(/\D/g, '').slice(0, LENGTH))
        }
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus
        textStyle="amount"
        textAlign="center"
        letterSpacing="0.3em"
      />
      <Button type="submit" disabled={code.length !== LENGTH || busy}>
        {t('otp.confirm')}
      </Button>
      <Button
        variant="plain"
        disabled={wait > 0 || busy}
        onClick={() => attempt(() => onResend().catch(showError))}
      >
        {wait > 0 ? t('otp.resendIn', { seconds: wait }) : t('otp.resend')}
      </Button>
    </chakra.form>
  );
}

/** Takes a six-digit code. A new `otpRef` clears it and restarts the wait. */
export function OtpForm(props: OtpFormProps): ReactNode {
  return <Form key={props.sent.otpRef} {...props} />;
}
