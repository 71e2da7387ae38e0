import { chakra, Flex } from '@chakra-ui/react';
import type { Picture } from '@krapao/media/contract';
import { PicturePicker, useFileUrl } from '@krapao/media/web';
import { IconButton } from '@krapao/ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { CASE_PICTURE, MOST_PICTURES } from '../../contract';
import { useT } from '../texts';

export function Pictures({
  pictures,
  onRemove,
}: {
  pictures: Picture[];
  onRemove?(picture: Picture): void;
}): ReactNode {
  const t = useT();
  const urlOf = useFileUrl();
  return (
    <Flex gap={2} wrap="wrap" _empty={{ display: 'none' }}>
      {pictures.map((picture, index) => (
        <Flex key={picture.id} align="center">
          <chakra.img
            src={urlOf(picture.thumbnail)}
            alt={t('message.picture', { number: index + 1 })}
            boxSize={20}
            objectFit="cover"
            rounded="control"
          />
          {onRemove && (
            <IconButton
              icon={X}
              label={t('message.remove', { number: index + 1 })}
              onClick={() => onRemove(picture)}
            />
          )}
        </Flex>
      ))}
    </Flex>
  );
}

export function PicturesField({
  pictures,
  onChange,
}: {
  pictures: Picture[];
  onChange(pictures: Picture[]): void;
}): ReactNode {
  return (
    <>
      <Pictures
        pictures={pictures}
        onRemove={(gone) => onChange(pictures.filter((picture) => picture !== gone))}
      />
      {pictures.length < MOST_PICTURES && (
        <PicturePicker
          purpose={CASE_PICTURE}
          onUploaded={(added) => onChange([...pictures, added])}
        />
      )}
    </>
  );
}
