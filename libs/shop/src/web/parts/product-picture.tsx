import { chakra, Flex } from '@chakra-ui/react';
import { filePath, type Variant } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { Gift } from 'lucide-react';
import type { ReactNode } from 'react';

interface ProductPictureProps {
  id: string | null | undefined;
  /** Without it, as wide as its place. */
  size?: number;
  variant?: Variant;
  alt?: string;
  /** It is on the screen from the start. */
  eager?: boolean;
}

export function ProductPicture({
  id,
  size,
  variant = 'thumbnail',
  alt = '',
  eager,
}: ProductPictureProps): ReactNode {
  const fileUrl = useFileUrl();
  const frame = {
    w: size ?? 'full',
    aspectRatio: 1,
    flexShrink: 0,
    alignSelf: 'start',
    bg: 'primarySoft',
    rounded: size && 'control',
  };
  if (id)
    return (
      <chakra.img
        src={fileUrl(filePath(id, variant))}
        alt={alt}
        loading={eager ? 'eager' : 'lazy'}
        objectFit="cover"
        {...frame}
      />
    );
  return (
    <Flex align="center" justify="center" color="primary" {...frame}>
      <Gift size="40%" strokeWidth={1.25} aria-hidden />
    </Flex>
  );
}
