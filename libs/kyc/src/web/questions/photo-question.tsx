import { Box, chakra, Flex } from '@chakra-ui/react';
import type { Picture } from '@krapao/media/contract';
import { GuidedPicker, useFileUrl } from '@krapao/media/web';
import { Notice } from '@krapao/ui';
import { IdCard, ScanFace } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IDENTITY_PHOTO } from '../../contract';
import { useTakenPhotos } from '../store';
import { useT } from '../texts';
import { useAnswer, useApplication } from '../wizard/application';

export function PhotoQuestion({ name }: { name: 'documentPhoto' | 'selfie' }): ReactNode {
  const t = useT();
  const urlOf = useFileUrl();
  const { kind, pictures } = useApplication();
  const { field, fieldState } = useAnswer(name);
  const picture = useTakenPhotos()[field.value] ?? pictures.find(({ id }) => id === field.value);
  // A link lasts five minutes, and the wizard may take longer.
  const [expired, setExpired] = useState<Picture>();
  const Icon = name === 'selfie' ? ScanFace : IdCard;

  function take(taken: Picture): void {
    useTakenPhotos.setState({ [taken.id]: taken });
    field.onChange(taken.id);
  }

  return (
    <>
      <Box color="muted">{t(`photo.${name === 'selfie' ? name : kind}`)}</Box>
      <GuidedPicker
        purpose={IDENTITY_PHOTO}
        guide={name === 'selfie' ? 'face' : 'document'}
        onUploaded={take}
      >
        <Flex
          direction="column"
          align="center"
          justify="center"
          h="14rem"
          bg="primarySoft"
          color="primary"
          rounded="panel"
          overflow="hidden"
        >
          {picture && picture !== expired ? (
            <chakra.img
              src={urlOf(picture.full)}
              alt={t(`fields.${name}`)}
              onError={() => setExpired(picture)}
              boxSize="full"
              objectFit="contain"
            />
          ) : (
            <>
              <Icon size={96} strokeWidth={1} aria-hidden />
              {field.value && t('taken')}
            </>
          )}
        </Flex>
      </GuidedPicker>
      <Notice tone="danger">{fieldState.error && t('problems.photo')}</Notice>
    </>
  );
}
