import { Box, chakra, Flex } from '@chakra-ui/react';
import { useFileUrl } from '@krapao/media/web';
import { Images, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Item } from '../contract';

const FILL = { position: 'absolute', inset: 0, boxSize: 'full', objectFit: 'cover' } as const;
const CENTRED = { ...FILL, as: 'span', align: 'center', justify: 'center' } as const;

/** A square that only decorates: whatever holds it has the label. */
export function Thumbnail({ item }: { item: Item | null }): ReactNode {
  const urlOf = useFileUrl();
  return (
    <Box
      as="span"
      display="block"
      position="relative"
      aspectRatio={1}
      bg="primarySoft"
      pointerEvents="none"
      aria-hidden
    >
      {item?.thumbnail && (
        <chakra.img src={urlOf(item.thumbnail)} alt="" loading="lazy" {...FILL} />
      )}
      {item && !item.thumbnail && (
        <>
          {/* Safari draws no frame until it is asked for a time. */}
          <chakra.video
            src={`${urlOf(item.full)}#t=0.1`}
            preload="metadata"
            muted
            playsInline
            {...FILL}
          />
          <Flex {...CENTRED}>
            <Box as="span" p={2} bg="scrim" color="surface" rounded="full">
              <Play size={20} fill="currentColor" />
            </Box>
          </Flex>
        </>
      )}
      {!item && (
        <Flex {...CENTRED} color="primaryBright">
          <Images size={40} />
        </Flex>
      )}
    </Box>
  );
}
