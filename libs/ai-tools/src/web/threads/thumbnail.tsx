import { chakra } from '@chakra-ui/react';
import { useFileUrl } from '@krapao/media/web';
import type { ReactNode } from 'react';

export function Thumbnail({ path }: { path: string }): ReactNode {
  const fileUrl = useFileUrl();
  return (
    <chakra.img
      src={fileUrl(path)}
      alt=""
      loading="lazy"
      boxSize={12}
      flexShrink={0}
      objectFit="cover"
      rounded="8px"
    />
  );
}
