import { Box, Stack } from '@chakra-ui/react';
import { Form, useCallForm } from '@krapao/form';
import type { Picture } from '@krapao/media/contract';
import { PicturePicker } from '@krapao/media/web';
import { EMPTY_ADDRESS } from '@krapao/member/contract';
import { AddressFields } from '@krapao/member/web';
import type { AppLink } from '@krapao/protocol';
import { Button, Notice, Screen, Section, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import {
  editStore,
  formatPosition,
  parsePosition,
  registerStore,
  STORE_LIMITS,
  STORE_PHOTO,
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
  storeId: string;
  onSaved(): unknown;
}

export function StoreForm({ title, back, store, storeId, onSaved }: StoreFormProps): ReactNode {
  const t = useT();
  const [photos, setPhotos] = useState<Picture[]>(store?.photos ?? []);
  const form = useCallForm(store ? editStore : registerStore, {
    defaultValues: {
      name: store?.name ?? '',
      address: store?.address ?? EMPTY_ADDRESS,
      position: store ? formatPosition(store.position) : '',
    },
    keeps: ['name', 'address', 'position'],
    toInput: (values) => ({
      ...values,
      storeId,
      position: parsePosition(values.position),
      photoIds: photos.map(({ id }) => id),
    }),
    onSuccess: onSaved,
  });
  const isChecked = store?.verification === 'verified' || store?.verification === 'pending';

  const footer = (
    <Button type="submit" form={FORM} disabled={form.isSending}>
      {t('save')}
    </Button>
  );
  return (
    <Screen title={title} back={back} footer={footer}>
      <Notice tone="warning">{isChecked && t('form.verifyAgain')}</Notice>

      <Form id={FORM} form={form}>
        <TextField
          label={t('form.name')}
          maxLength={STORE_LIMITS.nameLength}
          {...form.field('name', { required: t('form.nameRequired') })}
        />
        <AddressFields name="address" />
        <PositionField />
      </Form>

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
