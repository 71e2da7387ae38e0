import type { Env } from '@krapao/http';
import { mailSender, smsSender } from '@krapao/messaging';
import type { Language } from '@krapao/protocol';

interface Code {
  to: string;
  language: Language;
  code: string;
  otpRef: string;
}

const SUBJECTS = { th: 'รหัสยืนยันอีเมล Krapao', en: 'Your Krapao email code' };

function textOf({ language, code, otpRef }: Code): string {
  return language === 'th'
    ? `Krapao: OTP ${code} (Ref ${otpRef}) ใช้ได้ใน 5 นาที ห้ามบอกผู้อื่น`
    : `Krapao: your OTP is ${code} (Ref ${otpRef}). It lasts 5 minutes. Never share it.`;
}

/** Sends at once rather than by a job, whose data would hold the code in the clear. */
export function codeDeliverer(env: Env): (code: Code) => Promise<void> {
  const sendSms = smsSender(env);
  const sendMail = mailSender(env);
  return (code) =>
    code.to.includes('@')
      ? sendMail({ to: code.to, subject: SUBJECTS[code.language], text: textOf(code) })
      : sendSms(code.to, textOf(code));
}
