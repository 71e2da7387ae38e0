import { chakra, Grid, Stack } from '@chakra-ui/react';
import { NoAnswerError, usePagedCall, whileInFlight } from '@krapao/api-client';
import { EmptyState, Loaded, LoadMore, Sheet, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listGalleryPictures, mediaErrors, type Picture } from '../contract';
import { useFileUrl } from './file-url';
import { useT } from './texts';

interface GalleryPickerProps {
  open: boolean;
  /** Also called after a pick. */
  onClose(): void;
  onPicked(content: Blob, stored: Picture): void;
}

export async function fetchPicture(url: string): Promise<Blob> {
  const noAnswer = (cause: unknown): never => {
    throw new NoAnswerError('No answer for a picture', { cause });
  };
  const response = await fetch(url).catch(noAnswer);
  if (response.status >= 500) noAnswer(response.status);
  if (!response.ok) throw mediaErrors.refusal('link_expired');
  return response.blob().catch(noAnswer);
}

function PickerSheet({ onClose, onPicked }: GalleryPickerProps): ReactNode {
  const t = useT();
  const urlOf = useFileUrl();
  const pictures = usePagedCall(listGalleryPictures, {});

  async function pick(stored: Picture): Promise<void> {
    onPicked(await whileInFlight(() => fetchPicture(urlOf(stored.full))), stored);
    onClose();
  }

  return (
    <Sheet title={t('gallery.title')} onClose={onClose}>
      <Loaded query={pictures}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState drawing="photos" title={t('gallery.empty')} text={t('gallery.emptyHint')} />
          ) : (
            <Stack gap={3}>
              <Grid templateColumns="repeat(3, 1fr)" gap={1}>
                {items.map((picture, index) => (
                  <chakra.button
                    key={picture.id}
                    type="button"
                    cursor="pointer"
                    onClick={() => void pick(picture).catch(showError)}
                  >
                    <chakra.img
                      src={urlOf(picture.thumbnail)}
                      alt={t('gallery.picture', { number: index + 1 })}
                      loading="lazy"
                      w="full"
                      aspectRatio={1}
                      objectFit="cover"
                      bg="primarySoft"
                      rounded="8px"
                    />
                  </chakra.button>
                ))}
              </Grid>
              <LoadMore query={pictures} />
            </Stack>
          )
        }
      </Loaded>
    </Sheet>
  );
}

/** A sheet in which the member picks one of their gallery's pictures. */
export function GalleryPicker(props: GalleryPickerProps): ReactNode {
  return props.open && <PickerSheet {...props} />;
}
