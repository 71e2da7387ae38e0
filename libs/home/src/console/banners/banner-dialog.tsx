import { Grid } from '@chakra-ui/react';
import { serverNow, useAction } from '@krapao/api-client';
import { BothLanguages, Dialog } from '@krapao/staff/console';
import { bangkokDay } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { BUTTON_TARGET, saveBanner, type ScheduledBanner } from '../../contract';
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
  const save = useAction(saveBanner);
  const form = useForm<ScheduledBanner>({
    defaultValues: { picture: 'gift', fileId: null, firstDay: bangkokDay(serverNow()), ...banner },
  });
  const {
    register,
    formState: { errors },
  } = form;
  const submit = form.handleSubmit((fields) =>
    save.mutateAsync({ ...fields, lastDay: fields.lastDay || null }).then(onClose),
  );

  return (
    <Dialog
      title={t(banner.id ? 'edit' : 'banners.add')}
      submitLabel={t('save')}
      onSubmit={submit}
      onClose={onClose}
    >
      <FormProvider {...form}>
        <PictureField />
        <BothLanguages name="title" label={t('heading')} maxLength={80} />
        <BothLanguages name="text" label={t('banners.text')} maxLength={2000} multiline />
        <BothLanguages name="buttonLabel" label={t('banners.buttonLabel')} maxLength={40} />
        <TextField
          label={t('banners.buttonTarget')}
          hint={t('banners.targetHint')}
          error={errors.buttonTarget && t('banners.targetHint')}
          {...register('buttonTarget', { validate: (target) => BUTTON_TARGET.test(target.trim()) })}
        />
        <Grid templateColumns="1fr 1fr" gap={3}>
          <TextField
            type="date"
            label={t('banners.firstDay')}
            error={errors.firstDay && t('required')}
            {...register('firstDay', { required: true })}
          />
          <TextField
            type="date"
            label={t('banners.lastDay')}
            hint={t('banners.lastDayHint')}
            error={errors.lastDay && t('banners.endsEarly')}
            {...register('lastDay', { validate: (day, { firstDay }) => !day || day >= firstDay })}
          />
        </Grid>
      </FormProvider>
    </Dialog>
  );
}
