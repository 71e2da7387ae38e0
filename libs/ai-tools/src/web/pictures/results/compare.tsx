import { chakra } from '@chakra-ui/react';
import type { Picture } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { useState, type ReactNode } from 'react';
import { Handle, HandleRoot, Item, Provider, Root } from 'react-compare-slider/components';
import { useReactCompareSlider } from 'react-compare-slider/hooks';
import { useT } from '../../texts';

// Shows through where a picture is transparent.
const CHECKS = 'repeating-conic-gradient({colors.line} 0 25%, {colors.surface} 0 50%)';

const Tag = chakra('span', {
  base: {
    position: 'absolute',
    bottom: 2,
    px: 2.5,
    py: 0.5,
    bg: 'ink',
    color: 'surface',
    rounded: 'full',
    textStyle: 'tiny',
  },
});

/** It takes its room before it has loaded. */
export function Shown({
  picture,
  alt,
  shape = picture,
}: {
  picture: Picture;
  alt: string;
  shape?: Picture;
}): ReactNode {
  const fileUrl = useFileUrl();
  return (
    <chakra.img
      src={fileUrl(picture.full)}
      alt={alt}
      draggable={false}
      loading="lazy"
      w="full"
      objectFit="cover"
      bgImage={CHECKS}
      bgSize="16px 16px"
      style={{ aspectRatio: shape.width / shape.height }}
    />
  );
}

export function Compare({ before, after }: { before: Picture; after: Picture }): ReactNode {
  const t = useT();
  // Each reading of the thread signs a new link, which would fetch the picture again.
  const [original] = useState(before);
  return (
    <Provider {...useReactCompareSlider({ defaultPosition: 30, boundsPadding: '8px' })}>
      <Root>
        <Item item="itemOne">
          <Shown picture={original} shape={after} alt={t('result.original')} />
          <Tag left={2}>{t('result.before')}</Tag>
        </Item>
        <Item item="itemTwo">
          <Shown picture={after} alt={t('job.result')} />
          <Tag right={2}>{t('result.after')}</Tag>
        </Item>
        <HandleRoot aria-label={t('result.compare')}>
          <Handle buttonStyle={{ width: 44, height: 44, gap: 2 }} />
        </HandleRoot>
      </Root>
    </Provider>
  );
}
