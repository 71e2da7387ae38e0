import { Box, chakra, Grid } from '@chakra-ui/react';
import type { Picture } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { IconButton } from '@krapao/ui';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../texts';

interface PhotosProps {
  photos: readonly Picture[];
  onRemove?(id: string): void;
}

export function Photos({ photos, onRemove }: PhotosProps): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  if (photos.length === 0) return null;
  return (
    <Grid templateColumns="1fr 1fr" gap={2}>
      {photos.map(({ id, thumbnail }, index) => (
        <Box key={id} position="relative">
          <chakra.img
            src={fileUrl(thumbnail)}
            alt={t('form.photo', { number: index + 1 })}
            w="full"
            aspectRatio={4 / 3}
            objectFit="cover"
            rounded="control"
          />
          {onRemove && (
            <IconButton
              icon={Trash2}
              label={t('form.removePhoto', { number: index + 1 })}
              position="absolute"
              top={1}
              right={1}
              bg="surface"
              color="danger"
              onClick={() => onRemove(id)}
            />
          )}
        </Box>
      ))}
    </Grid>
  );
}
