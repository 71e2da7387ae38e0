import { Box, chakra, Stack } from '@chakra-ui/react';
import { useAppConfig } from '@krapao/frame';
import type { Picture } from '@krapao/media/contract';
import { GalleryPicker, PicturePicker, uploadFile, useFileUrl } from '@krapao/media/web';
import { Button, ListRow, Panel, Section, showError } from '@krapao/ui';
import { Images, Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { POSTER_PHOTO } from '../../contract/offer-posters';
import { useT } from './texts';

interface PhotoFieldProps {
  photo: Picture | undefined;
  onChange(photo: Picture): void;
}

/** AI's part is a link: its results are in the gallery, and it never draws the poster's words. */
export function PhotoField({ photo, onChange }: PhotoFieldProps): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  const { modules } = useAppConfig();
  const [isPicking, setIsPicking] = useState(false);
  // A link to a private picture lasts minutes, and a draft longer.
  const [deadId, setDeadId] = useState<string>();
  const upload = (picked: Blob): void =>
    void uploadFile<Picture>(POSTER_PHOTO, picked, { key: crypto.randomUUID() }).then(
      onChange,
      showError,
    );

  return (
    <Section title={t('photo')}>
      <Panel>
        <Stack gap={2}>
          {photo &&
            (photo.id === deadId ? (
              <Box color="muted">{t('photoKept')}</Box>
            ) : (
              <chakra.img
                src={fileUrl(photo.thumbnail)}
                alt={t('photo')}
                h={40}
                objectFit="contain"
                onError={() => setDeadId(photo.id)}
              />
            ))}
          <PicturePicker purpose={POSTER_PHOTO} camera="environment" onUploaded={onChange} />
          <Button variant="secondary" onClick={() => setIsPicking(true)}>
            <Images size={20} aria-hidden />
            {t('fromGallery')}
          </Button>
          {modules.includes('ai-tools') && (
            <ListRow
              to="/replace_background_relight"
              icon={Sparkles}
              title={t('studio')}
              subtitle={t('studioHint')}
            />
          )}
        </Stack>
      </Panel>
      <GalleryPicker open={isPicking} onClose={() => setIsPicking(false)} onPicked={upload} />
    </Section>
  );
}
