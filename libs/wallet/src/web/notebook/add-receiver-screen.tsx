import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { parseDigits } from '@krapao/thai';
import { ScanButton, Screen, showToast, TextField, useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatCardNo, NICKNAME_MAX_LENGTH, parseCardNo, saveReceiver } from '../../contract';
import { showRefusalAtField, Form } from '../forms/form';
import { useT } from '../texts';
import { cardNoOfQr } from '../transfer/receive-link';

export function AddReceiverScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const save = useAction(saveReceiver);
  const { register, handleSubmit, setError, setValue, formState } = useForm({
    defaultValues: { number: '', nickname: '' },
  });

  const submit = handleSubmit((fields) =>
    save.mutateAsync(fields).then(
      ({ name }) => {
        showToast('success', t('notebook.saved', { name: name[language] }));
        return navigate('/book_account', { replace: true });
      },
      showRefusalAtField(setError, {
        receiver_not_found: 'number',
        receiver_is_self: 'number',
        receiver_saved: 'number',
      }),
    ),
  );

  function scanned(text: string): void {
    const cardNo = cardNoOfQr(text);
    if (cardNo) setValue('number', formatCardNo(cardNo), { shouldValidate: true });
    else setError('number', { message: t('transfer.notCardQr') });
  }

  return (
    <Screen title={t('notebook.add')} back="/book_account">
      <Form action={t('notebook.save')} onSubmit={submit}>
        <TextField
          label={t('notebook.number')}
          hint={t('notebook.numberHint')}
          inputMode="numeric"
          autoComplete="off"
          textStyle="figure"
          error={formState.errors.number?.message}
          end={<ScanButton onRead={scanned} />}
          {...register('number', {
            validate: (typed) =>
              (parseCardNo(typed) ?? parseDigits(typed, 13)) !== null ||
              t('errors.receiver_invalid'),
          })}
        />
        <TextField
          label={t('notebook.nickname')}
          hint={t('notebook.nicknameHint')}
          autoComplete="off"
          maxLength={NICKNAME_MAX_LENGTH}
          error={formState.errors.nickname && t('notebook.nicknameRequired')}
          {...register('nickname', { validate: (typed) => typed.trim() !== '' })}
        />
      </Form>
    </Screen>
  );
}
