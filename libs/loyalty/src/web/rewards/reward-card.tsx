import { Box, chakra, Flex, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { filePath } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { formatHundredths } from '@krapao/thai';
import { Button, Drawing, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Standing } from '../../contract/levels';
import type { RewardView } from '../../contract/rewards';
import { useT } from '../texts';

export function RewardCard({
  reward,
  standing,
  onChoose,
}: {
  reward: RewardView;
  standing?: Standing;
  onChoose(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const fileUrl = useFileUrl();
  const { name, fileId, left, minLevel } = reward;
  const needed = standing && standing.level < minLevel ? standing.levels[minLevel] : undefined;
  return (
    <Panel p={0} overflow="hidden" display="flex" flexDirection="column" minW={0}>
      <Flex aspectRatio={4 / 3} align="center" justify="center" overflow="hidden">
        {fileId ? (
          <chakra.img
            src={fileUrl(filePath(fileId, 'thumbnail'))}
            alt=""
            loading="lazy"
            boxSize="full"
            objectFit="cover"
          />
        ) : (
          <Drawing name="gift" width={120} />
        )}
      </Flex>
      <Stack p={3} gap={1} flex="1" overflowWrap="anywhere">
        <Box as="h3" textStyle="strong">
          {name[language]}
        </Box>
        <Box textStyle="small" color="muted" flex="1">
          {needed
            ? t('rewards.needsLevel', { level: needed.name[language] })
            : t(left > 0 ? 'rewards.left' : 'rewards.gone', { left })}
        </Box>
        <Button
          variant="secondary"
          px={2}
          disabled={left === 0 || Boolean(needed)}
          onClick={onChoose}
        >
          <chakra.span srOnly>{name[language]} </chakra.span>
          {t('points', { points: formatHundredths(reward.priceHundredths) })}
        </Button>
      </Stack>
    </Panel>
  );
}
