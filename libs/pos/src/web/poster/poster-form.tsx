import { Box } from '@chakra-ui/react';
import { keep, kept, useKept } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { useAppConfig } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import type { Picture } from '@krapao/media/contract';
import { mediaErrors } from '@krapao/media/contract';
import { LANGUAGES } from '@krapao/protocol';
import { Button, ButtonLink, ChoiceField, Notice, SelectField, TextField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import {
  type MadePoster,
  makePoster,
  POSTER_LIMITS,
  POSTER_LOOKS,
  type RunningOffer,
} from '../../contract/offer-posters';
import { firstOffer, type OfferChoice } from './first-offer';
import { PhotoField } from './photo-field';
import { useT } from './texts';

interface Words {
  headline: string;
  detail: string;
  offerId: string;
  look: string;
  language: string;
}

interface PosterFormProps {
  storeId: string;
  offers: RunningOffer[];
  onMade(poster: MadePoster): void;
}

export function PosterForm({ storeId, offers, onMade }: PosterFormProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { modules } = useAppConfig();
  // Both outlast a visit to an AI tool or to the store's offers.
  const [photo, setPhoto] = useKept<Picture>(`pos.poster-photo.${storeId}`);
  const wordsName = `pos.poster-words.${storeId}`;
  const [words] = useState(() => kept<Words & OfferChoice>(wordsName));
  const offerIds = offers.map(({ offerId }) => String(offerId));
  const [isPhotoAsked, setIsPhotoAsked] = useState(false);

  const form = useCallForm(makePoster, {
    defaultValues: {
      headline: '',
      detail: '',
      look: 'bold',
      language: language as string,
      ...words,
      offerId: firstOffer(offerIds, words),
    },
    toInput: ({ offerId, ...values }) => ({
      ...values,
      storeId,
      photoId: photo?.id,
      offerId: offerId ? Number(offerId) : undefined,
    }),
    refusals: { headline: ['headline_blank'], offerId: ['offer_ended'] },
    onFailure(failure) {
      if (photo && !mediaErrors.is(failure, 'file_not_found')) return false;
      setPhoto(undefined);
      setIsPhotoAsked(true);
      return true;
    },
    onSuccess: onMade,
  });
  const onChange = (): void => keep(wordsName, { ...form.getValues(), offered: offerIds });

  return (
    <Form form={form}>
      <Box px={1}>{t('about')}</Box>
      <PhotoField photo={photo} onChange={setPhoto} />
      <TextField
        label={t('headline')}
        hint={t('headlineHint')}
        maxLength={POSTER_LIMITS.headline}
        autoComplete="off"
        {...form.field('headline', { required: true, onChange })}
      />
      <TextField
        label={t('detail')}
        maxLength={POSTER_LIMITS.detail}
        autoComplete="off"
        {...form.field('detail', { onChange })}
      />
      {offers.length > 0 && (
        <ChoiceField
          stacked
          label={t('offer')}
          options={[
            ...offers.map(({ offerId, words: terms }) => ({
              value: String(offerId),
              label: terms[language],
            })),
            { value: '', label: t('noOffer') },
          ]}
          {...form.field('offerId', { onChange })}
        />
      )}
      {modules.includes('loyalty') && (
        <ButtonLink to={`/store_offers?id=${storeId}`} variant="plain">
          {t('newOffer')}
        </ButtonLink>
      )}
      <SelectField label={t('look')} {...form.field('look', { onChange })}>
        {POSTER_LOOKS.map((look) => (
          <option key={look} value={look}>
            {t(`looks.${look}`)}
          </option>
        ))}
      </SelectField>
      <ChoiceField
        label={t('language')}
        options={LANGUAGES.map((value) => ({ value, label: t(`languages.${value}`) }))}
        {...form.field('language', { onChange })}
      />
      <Notice tone="danger">{isPhotoAsked && !photo && t('photoMissing')}</Notice>
      <Button type="submit">{t('make')}</Button>
    </Form>
  );
}
