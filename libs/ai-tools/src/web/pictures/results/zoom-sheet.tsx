import { Box, chakra } from '@chakra-ui/react';
import type { Picture } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import { TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import { useT } from '../../texts';

const FILL = { width: '100%', height: '100%' };

export function ZoomSheet({ picture, onClose }: { picture: Picture; onClose(): void }): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  return (
    <Sheet title={t('photo.size', { ...picture })} onClose={onClose}>
      <Box h="72dvh" mx={-4} bg="ink">
        <TransformWrapper maxScale={12} doubleClick={{ mode: 'toggle', step: 2 }}>
          <TransformComponent wrapperStyle={FILL} contentStyle={FILL}>
            <chakra.img
              src={fileUrl(picture.full)}
              alt={t('job.result')}
              boxSize="full"
              objectFit="contain"
            />
          </TransformComponent>
        </TransformWrapper>
      </Box>
      <Box pt={3} textStyle="small" color="muted" textAlign="center">
        {t('result.pinch')}
      </Box>
    </Sheet>
  );
}
