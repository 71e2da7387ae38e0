import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { parseDigits } from '@krapao/thai';
import { ScanButton, Screen, showToast, TextField, useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { formatCardNo, NICKNAME_MAX_LENGTH, parseCardNo, saveReceiver } from '../../contract';
import { ScreenForm } from '../forms/screen-form';
import { useT } from '../texts';
import { cardNoOfQr } from '../transfer/receive-link';

export function AddReceiverScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const form = useCallForm(saveReceiver, {
    defaultValues: { number: '', nickname: '' },
    keeps: ['number', 'nickname'],
    toInput: ({ number, nickname }) => ({
      number: parseCardNo(number) ?? parseDigits(number, 13),
      nickname,
    }),
    refusals: { number: ['receiver_not_found', 'receiver_is_self', 'receiver_saved'] },
    onSuccess({ name }) {
      showToast('success', t('notebook.saved', { name: name[language] }));
      return navigate('/book_account', { replace: true });
    },
  });

  function scanned(text: string): void {
    const cardNo = cardNoOfQr(text);
    if (cardNo) form.setValue('number', formatCardNo(cardNo), { shouldValidate: true });
    else form.setError('number', { message: t('transfer.notCardQr') });
  }

  return (
    <Screen title={t('notebook.add')} back="/book_account">
      <ScreenForm action={t('notebook.save')} form={form}>
        <TextField
          label={t('notebook.number')}
          hint={t('notebook.numberHint')}
          inputMode="numeric"
          autoComplete="off"
          textStyle="figure"
          end={<ScanButton onRead={scanned} />}
          {...form.field('number', { invalid: t('errors.receiver_invalid') })}
        />
        <TextField
          label={t('notebook.nickname')}
          hint={t('notebook.nicknameHint')}
          autoComplete="off"
          maxLength={NICKNAME_MAX_LENGTH}
          {...form.field('nickname', { required: t('notebook.nicknameRequired') })}
        />
      </ScreenForm>
    </Screen>
  );
}
