import { Box, chakra, Stack } from '@chakra-ui/react';
import type { Picture } from '@krapao/media/contract';
import { PicturePicker } from '@krapao/media/web';
import { EMPTY_ADDRESS } from '@krapao/member/contract';
import { AddressFields } from '@krapao/member/web';
import type { AppLink } from '@krapao/protocol';
import { Button, Notice, Screen, Section, showError, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { Controller, FormProvider, useForm } from 'react-hook-form';
import {
  formatPosition,
  parsePosition,
  STORE_LIMITS,
  STORE_PHOTO,
  type StoreDetails,
  type StoreView,
} from '../../contract';
import { useT } from '../texts';
import { Photos } from './photos';
import { PositionField } from './position-field';

const FORM = 'store-details';

interface StoreFormProps {
  title: string;
  back: AppLink;
  store?: StoreView;
  onSave(details: StoreDetails): Promise<unknown>;
}

export function StoreForm({ title, back, store, onSave }: StoreFormProps): ReactNode {
  const t = useT();
  const [photos, setPhotos] = useState<Picture[]>(store?.photos ?? []);
  const form = useForm({
    defaultValues: {
      name: store?.name ?? '',
      address: store?.address ?? EMPTY_ADDRESS,
      position: store ? formatPosition(store.position) : '',
    },
  });
  const { errors, isSubmitting } = form.formState;
  const isChecked = store?.verification === 'verified' || store?.verification === 'pending';

  const save = form.handleSubmit(async ({ name, address, position: typed }) => {
    const position = parsePosition(typed);
    const photoIds = photos.map(({ id }) => id);
    if (position) await onSave({ name, address, position, photoIds }).catch(showError);
  });
  const footer = (
    <Button type="submit" form={FORM} disabled={isSubmitting}>
      {t('save')}
    </Button>
  );
  return (
    <Screen title={title} back={back} footer={footer}>
      <Notice tone="warning">{isChecked && t('form.verifyAgain')}</Notice>
      <FormProvider {...form}>
        <chakra.form id={FORM} onSubmit={save} noValidate display="grid" gap={4}>
          <TextField
            label={t('form.name')}
            maxLength={STORE_LIMITS.nameLength}
            error={errors.name && t('form.nameRequired')}
            {...form.register('name', { validate: (typed) => typed.trim() !== '' })}
          />
          <AddressFields name="address" />
          <Controller
            name="position"
            rules={{ validate: (typed: string) => parsePosition(typed) !== null }}
            render={({ field: { value, onChange }, fieldState: { invalid } }) => (
              <PositionField value={value as string} invalid={invalid} onChange={onChange} />
            )}
          />
        </chakra.form>
      </FormProvider>
      <Section title={t('form.photos')}>
        <Stack gap={3}>
          <Box textStyle="small" color="muted">
            {t('form.photosHint', { max: STORE_LIMITS.photos })}
          </Box>
          <Photos
            photos={photos}
            onRemove={(gone) => setPhotos(photos.filter(({ id }) => id !== gone))}
          />
          {photos.length < STORE_LIMITS.photos && (
            <PicturePicker
              purpose={STORE_PHOTO}
              camera="environment"
              onUploaded={(photo) => setPhotos((earlier) => [...earlier, photo])}
            />
          )}
        </Stack>
      </Section>
    </Screen>
  );
}
