import { serverNow } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { BothLanguages, Dialog, FieldPair } from '@krapao/staff/console';
import { bangkokDay } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { saveBanner, type ScheduledBanner } from '../../contract';
import { useT } from '../texts';
import { PictureField } from './picture-field';

export function BannerDialog({
  banner,
  onClose,
}: {
  banner: Partial<ScheduledBanner>;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const blank = { th: '', en: '' };
  const form = useCallForm(saveBanner, {
    edits: banner,
    defaultValues: {
      picture: 'gift',
      fileId: null,
      title: blank,
      text: blank,
      buttonLabel: blank,
      buttonTarget: '',
      firstDay: bangkokDay(serverNow()),
      lastDay: null,
      ...banner,
    },
    toInput: (values) => ({ ...values, lastDay: values.lastDay || null }),
    refusals: { buttonTarget: ['page_not_found'] },
    onSuccess: onClose,
  });

  return (
    <Dialog
      title={t(banner.id ? 'edit' : 'banners.add')}
      submitLabel={t('save')}
      form={form}
      onClose={onClose}
    >
      <PictureField />
      <BothLanguages name="title" label={t('heading')} maxLength={80} />
      <BothLanguages name="text" label={t('banners.text')} maxLength={2000} multiline />
      <BothLanguages name="buttonLabel" label={t('banners.buttonLabel')} maxLength={40} />
      <TextField
        label={t('banners.buttonTarget')}
        hint={t('banners.targetHint')}
        {...form.field('buttonTarget', { invalid: t('banners.targetHint') })}
      />
      <FieldPair>
        <TextField type="date" label={t('banners.firstDay')} {...form.field('firstDay')} />
        <TextField
          type="date"
          label={t('banners.lastDay')}
          hint={t('banners.lastDayHint')}
          {...form.field('lastDay', {
            check: (day, { firstDay }) => Boolean(day && day < firstDay) && t('banners.endsEarly'),
          })}
        />
      </FieldPair>
    </Dialog>
  );
}
