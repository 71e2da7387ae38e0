import { Box, Flex } from '@chakra-ui/react';
import { formatBaht } from '@krapao/thai';
import { Badge, Skeleton, Spread } from '@krapao/ui';
import type { ReactNode } from 'react';
import { formatCardNo, maskCardNo, type CardView } from '../../contract';
import { useT } from '../texts';

const HEIGHT = '188px';

export function CardSkeleton(): ReactNode {
  return <Skeleton h={HEIGHT} />;
}

export function CardFace({ card, masked }: { card: CardView; masked?: boolean }): ReactNode {
  const t = useT();
  const cardNo = card.cardNo ?? '';
  return (
    <Box
      position="relative"
      overflow="hidden"
      bgImage="brand"
      color="surface"
      rounded="panel"
      shadow="raised"
    >
      <Box
        position="absolute"
        top="-70px"
        right="-60px"
        boxSize="200px"
        rounded="full"
        borderWidth="32px"
        borderColor="glass"
      />
      <Flex
        position="relative"
        direction="column"
        justify="space-between"
        minH={HEIGHT}
        px={5}
        py={4}
      >
        <Flex align="center" gap={3}>
          <Box textStyle="heading" color="secondary" letterSpacing="0.08em">
            {t('cardName')}
          </Box>
          {card.status !== 'Active' && (
            <Badge tone="warning">{t(`card.status.${card.status}`)}</Badge>
          )}
        </Flex>
        <Box>
          <Box textStyle="small">{t('card.available')}</Box>
          <Box textStyle="amount">{formatBaht(card.availableSatang)}</Box>
        </Box>
        <Spread alignItems="baseline">
          <Box textStyle="figure" letterSpacing="0.06em">
            {masked ? maskCardNo(cardNo) : formatCardNo(cardNo)}
          </Box>
          <Box textStyle="small">{card.expiry}</Box>
        </Spread>
      </Flex>
    </Box>
  );
}
