import type { Env } from '@krapao/http';
import { mailSender, smsSender } from '@krapao/messaging';
import type { Language } from '@krapao/protocol';
import { t } from '../texts';

interface Code {
  to: string;
  language: Language;
  code: string;
  otpRef: string;
}

/** Sends at once rather than by a job, whose data would hold the code in the clear. */
export function codeDeliverer(env: Env): (code: Code) => Promise<void> {
  const sendSms = smsSender(env);
  const sendMail = mailSender(env);
  return ({ to, language, code, otpRef }) => {
    const text = t('otp.text', { code, otpRef })[language];
    if (!to.includes('@')) return sendSms(to, text);
    return sendMail({ to, subject: t('otp.subject')[language], text });
  };
}
