import { Box, chakra, Grid } from '@chakra-ui/react';
import type { Picture } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { Panel } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import type { CaseView } from '../contract/review';
import { useT } from './texts';

/** A click enlarges the picture that is already here, since its link soon expires. */
function Photo({
  picture,
  caption,
  span,
}: {
  picture: Picture;
  caption: string;
  span: number;
}): ReactNode {
  const urlOf = useFileUrl();
  const [large, setLarge] = useState(false);
  return (
    <Box gridColumn={`span ${span}`}>
      <chakra.button
        type="button"
        aria-pressed={large}
        onClick={() => setLarge(!large)}
        onBlur={() => setLarge(false)}
        display="block"
        w="full"
        {...(large
          ? { position: 'fixed', inset: 0, zIndex: 'loading', p: 6, bg: 'ink', cursor: 'zoom-out' }
          : {
              h: span > 1 ? '19rem' : '9rem',
              bg: 'page',
              rounded: 'control',
              overflow: 'hidden',
              cursor: 'zoom-in',
            })}
      >
        <chakra.img src={urlOf(picture.full)} alt={caption} boxSize="full" objectFit="contain" />
      </chakra.button>
      <Box aria-hidden textStyle="tiny" color="muted">
        {caption}
      </Box>
    </Box>
  );
}

export function CasePhotos({ view }: { view: CaseView }): ReactNode {
  const t = useT();
  const { documentPhoto, selfie, frames, faceScore } = view;
  return (
    <Panel>
      <Box textStyle="strong" mb={2}>
        {faceScore === null
          ? t('case.byEye')
          : t('case.faceScore', { score: faceScore.toFixed(1) })}
      </Box>
      <Grid templateColumns="repeat(4, 1fr)" gap={2}>
        <Photo picture={documentPhoto} caption={t('fields.documentPhoto')} span={4} />
        <Photo picture={selfie} caption={t('fields.selfie')} span={1} />
        {frames.map(({ turn, picture }) => (
          <Photo key={turn} picture={picture} caption={t(`turns.${turn}`)} span={1} />
        ))}
      </Grid>
    </Panel>
  );
}
