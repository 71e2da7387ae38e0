import { Box } from '@chakra-ui/react';
import { Notice } from '@krapao/ui';
import type { ReactNode } from 'react';
import { gainOf, scaledBy, type Enlargement, type Size } from '../../../contract/pictures/sizes';
import { useT } from '../../texts';

interface EnlargedSizeProps {
  enlargement: Enlargement;
  /** The part of the photo that is sent, on the working copy. */
  part: Size;
  shrunkBy?: number;
}

/** A large photo is shrunk before it is enlarged, so what comes back may be no larger than it was. */
export function EnlargedSize({ enlargement, part, shrunkBy = 1 }: EnlargedSizeProps): ReactNode {
  const t = useT();
  const original = scaledBy(shrunkBy, part);
  const gain = gainOf(enlargement, original);
  return (
    <>
      <Box textStyle="strong" textAlign="center">
        {t(enlargement.leastPixels ? 'enlarged.upTo' : 'enlarged.size', { ...enlargement.size })}
      </Box>
      <Notice tone="warning">{gain !== 'larger' && t(`enlarged.${gain}`, { ...original })}</Notice>
    </>
  );
}
