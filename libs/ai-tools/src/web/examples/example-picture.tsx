import { chakra } from '@chakra-ui/react';
import { filePath, type Variant } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import type { ReactNode } from 'react';

export function ExamplePicture({
  fileId,
  variant,
}: {
  fileId: string | null;
  variant: Variant;
}): ReactNode {
  const fileUrl = useFileUrl();
  const shape = variant === 'thumbnail' ? ({ aspectRatio: '1', objectFit: 'cover' } as const) : {};
  return (
    fileId && (
      <chakra.img
        src={fileUrl(filePath(fileId, variant))}
        alt=""
        loading="lazy"
        w="full"
        rounded="control"
        {...shape}
      />
    )
  );
}
