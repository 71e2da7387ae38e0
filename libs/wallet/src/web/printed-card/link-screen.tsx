import { request, useAction, useKept } from '@krapao/api-client';
import { useSentOtp } from '@krapao/member/web';
import { useCallForm } from '@krapao/form';
import { parseDigits } from '@krapao/thai';
import { Notice, Screen, showToast, TextField, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import {
  ACTIVATION_CODE_LENGTH,
  linkCard,
  parseCardNo,
  requestLinkOtp,
  type OtpAnswer,
} from '../../contract';
import { WithCard } from '../card/with-card';
import { ScreenForm } from '../forms/screen-form';
import { OtpSheet } from '../forms/otp-sheet';
import { useT } from '../texts';

function LinkForm(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const link = useAction(linkCard);
  const otp = useSentOtp('wallet.link-card');
  const [isAsking, setIsAsking] = useState(false);
  const [otpCardNo, setOtpCardNo] = useKept<string>('wallet.link-card');
  const form = useCallForm(requestLinkOtp, {
    defaultValues: { cardNo: otp.sent ? (otpCardNo ?? '') : '', activationCode: '' },
    keeps: ['cardNo'],
    toInput: ({ cardNo, activationCode }) => ({
      cardNo: parseCardNo(cardNo),
      activationCode: parseDigits(activationCode, ACTIVATION_CODE_LENGTH),
    }),
    refusals: { cardNo: ['printed_card_used'], activationCode: ['activation_wrong'] },
    // A reload loses the activation code. Once that is typed again, the OTP on its way still serves.
    async send(card) {
      if (!otp.sent || card.cardNo !== otpCardNo) otp.remember(await request(requestLinkOtp, card));
      setOtpCardNo(card.cardNo);
      setIsAsking(true);
    },
  });

  function closeOtp(): void {
    otp.forget();
    setOtpCardNo(undefined);
    setIsAsking(false);
  }

  async function confirm(answer: OtpAnswer): Promise<void> {
    await link.mutateAsync({ ...form.getValues(), ...answer });
    closeOtp();
    showToast('success', t('link.done'));
    await navigate('/gcard', { replace: true });
  }

  const digits = { inputMode: 'numeric', autoComplete: 'off', textStyle: 'figure' } as const;
  return (
    <>
      <ScreenForm action={t('link.action')} form={form}>
        <Notice tone="brand">{t('link.about')}</Notice>
        <TextField
          label={t('link.cardNo')}
          placeholder="0000 0000 0000 0000"
          {...digits}
          {...form.field('cardNo', { invalid: t('errors.card_number_invalid') })}
        />
        <TextField
          label={t('link.code')}
          hint={t('link.codeHint')}
          {...digits}
          {...form.field('activationCode', { invalid: t('link.codeInvalid') })}
        />
      </ScreenForm>
      {isAsking && otp.sent && (
        <OtpSheet
          sent={otp.sent}
          onResend={() => request(requestLinkOtp, form.getValues()).then(otp.remember)}
          onConfirm={confirm}
          onClose={closeOtp}
        />
      )}
    </>
  );
}

export function LinkScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('link.title')} back="/gcard">
      <WithCard also={['Frozen', 'NotOpened']}>{() => <LinkForm />}</WithCard>
    </Screen>
  );
}
