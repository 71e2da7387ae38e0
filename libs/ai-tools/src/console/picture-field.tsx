import { chakra, Flex } from '@chakra-ui/react';
import { filePath } from '@krapao/media/contract';
import { PicturePicker, useFileUrl } from '@krapao/media/web';
import { SmallButton } from '@krapao/staff/console';
import { Skeleton } from '@krapao/ui';
import { type ReactNode, Suspense } from 'react';
import { EXAMPLE_PICTURE } from '../contract';
import { useT } from './texts';

interface PictureFieldProps {
  label: string;
  fileId: string | null | undefined;
  onChange(fileId: string | null): void;
}

export function PictureField({ label, fileId, onChange }: PictureFieldProps): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  return (
    <fieldset>
      <chakra.legend textStyle="strong" mb={1}>
        {label}
      </chakra.legend>
      {fileId ? (
        <Flex align="center" gap={3}>
          <chakra.img
            src={fileUrl(filePath(fileId, 'thumbnail'))}
            alt=""
            boxSize={24}
            objectFit="cover"
            rounded="control"
          />
          <SmallButton onClick={() => onChange(null)}>{t('examples.removePicture')}</SmallButton>
        </Flex>
      ) : (
        <Suspense fallback={<Skeleton h={12} />}>
          <PicturePicker purpose={EXAMPLE_PICTURE} onUploaded={({ id }) => onChange(id)} />
        </Suspense>
      )}
    </fieldset>
  );
}
