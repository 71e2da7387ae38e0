import { Box, chakra, Flex } from '@chakra-ui/react';
import { growingUpTo } from '@krapao/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePictureT } from '../pictures/texts';
import type { Showcase } from './use-showcase';

const Picture = chakra('img', {
  base: { position: 'absolute', top: 0, h: 'full', objectFit: 'cover' },
});

// Its words lie on a picture, which does not grow with the text.
const Tag = chakra('span', {
  base: {
    position: 'absolute',
    px: 1.5,
    bg: 'ink',
    color: 'surface',
    rounded: 'full',
    fontSize: growingUpTo(1, '11px'),
    whiteSpace: 'nowrap',
  },
});

function Words({ isLarge, children }: { isLarge?: boolean; children: string }): ReactNode {
  return (
    <Flex
      w="50%"
      h="full"
      p={isLarge ? 5 : 2}
      pr={isLarge ? 6 : 3}
      pb={4}
      align="center"
      bg="secondarySoft"
    >
      <Box
        lineClamp={isLarge ? 5 : 4}
        fontSize={growingUpTo(1, isLarge ? '17px' : 'min(12px, 3.3vw)')}
        fontWeight={600}
      >
        “{children}”
      </Box>
    </Flex>
  );
}

interface BeforeAfterProps {
  showcase: Showcase | undefined;
  /** It has the screen's width, and so room to name its halves. */
  isLarge?: boolean;
}

/** It takes its room while there is nothing to show. */
export function BeforeAfter({ showcase, isLarge }: BeforeAfterProps): ReactNode {
  const t = usePictureT();
  const frame = {
    position: 'relative',
    aspectRatio: 8 / 5,
    bg: 'primarySoft',
    overflow: 'hidden',
  } as const;
  if (!showcase) return <Box {...frame} />;
  const { before, words, after, example } = showcase;
  const mark = t(example ? 'pair.example' : 'pair.illustration');

  return (
    <Box {...frame} role="img" aria-label={t('pair.label', { mark })}>
      {before && <Picture src={before} alt="" loading="lazy" left={0} w="50%" />}
      {words && <Words isLarge={isLarge}>{words}</Words>}
      <Picture src={after} alt="" loading="lazy" right={0} w={before || words ? '50%' : 'full'} />
      <Flex
        position="absolute"
        inset={0}
        left="calc(50% - 1px)"
        w="2px"
        align="center"
        justify="center"
        bg="surface"
      >
        <Box p={isLarge ? 1.5 : 0.5} bg="surface" color="primary" rounded="full" shadow="panel">
          <ArrowRight size={isLarge ? 18 : 14} strokeWidth={2.5} aria-hidden />
        </Box>
      </Flex>
      {isLarge && (
        <>
          <Tag top={2} left={2}>
            {t(words ? 'pair.words' : 'pair.before')}
          </Tag>
          <Tag top={2} left="calc(50% + 8px)">
            {t('pair.after')}
          </Tag>
        </>
      )}
      {/* On the before, so that it hides nothing of the result. */}
      <Tag
        bottom={0}
        left={0}
        bg="surface"
        color="muted"
        rounded={0}
        roundedTopRight="8px"
        fontSize={growingUpTo(1, isLarge ? '11px' : '10px')}
      >
        {mark}
      </Tag>
    </Box>
  );
}
