import { request, useAction } from '@krapao/api-client';
import { parseDigits } from '@krapao/thai';
import { Notice, Screen, showToast, TextField, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import {
  ACTIVATION_CODE_LENGTH,
  linkCard,
  parseCardNo,
  requestLinkOtp,
  type OtpAnswer,
  type OtpSent,
} from '../../contract';
import { WithCard } from '../card/with-card';
import { showRefusalAtField, Form } from '../forms/form';
import { OtpSheet } from '../forms/otp-sheet';
import { useT } from '../texts';

function LinkForm(): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const link = useAction(linkCard);
  const [sent, setSent] = useState<OtpSent>();
  const { register, handleSubmit, setError, getValues, formState } = useForm({
    defaultValues: { cardNo: '', activationCode: '' },
  });

  const ask = (): Promise<OtpSent> => request(requestLinkOtp, getValues());
  const submit = handleSubmit(() =>
    ask().then(
      setSent,
      showRefusalAtField(setError, {
        activation_wrong: 'activationCode',
        printed_card_used: 'cardNo',
      }),
    ),
  );

  async function confirm(answer: OtpAnswer): Promise<void> {
    await link.mutateAsync({ ...getValues(), ...answer });
    showToast('success', t('link.done'));
    await navigate('/gcard', { replace: true });
  }

  const digits = { inputMode: 'numeric', autoComplete: 'off', textStyle: 'figure' } as const;
  return (
    <>
      <Form action={t('link.action')} onSubmit={submit}>
        <Notice tone="brand">{t('link.about')}</Notice>
        <TextField
          label={t('link.cardNo')}
          placeholder="0000 0000 0000 0000"
          error={formState.errors.cardNo?.message}
          {...digits}
          {...register('cardNo', {
            validate: (typed) => parseCardNo(typed) !== null || t('errors.card_number_invalid'),
          })}
        />
        <TextField
          label={t('link.code')}
          hint={t('link.codeHint')}
          error={formState.errors.activationCode?.message}
          {...digits}
          {...register('activationCode', {
            validate: (typed) =>
              parseDigits(typed, ACTIVATION_CODE_LENGTH) !== null || t('link.codeInvalid'),
          })}
        />
      </Form>
      {sent && (
        <OtpSheet
          first={sent}
          onResend={ask}
          onConfirm={confirm}
          onClose={() => setSent(undefined)}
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
