import { Box, Flex } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { IconDisc } from '@krapao/ui';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Standing } from '../../contract/levels';
import { useT } from '../texts';

/** The member's level, and the way to the next. */
export function LevelProgress({ level, levels, spendSatang }: Standing): ReactNode {
  const t = useT();
  const language = useLanguage();
  const next = levels[level + 1];
  const way = next
    ? t('level.toNext', {
        amount: formatBaht(next.fromSatang - spendSatang),
        level: next.name[language],
      })
    : t('level.highest');
  return (
    <Flex align="center" gap={3} flex="1" minW={0}>
      <IconDisc icon={Crown} tone="warning" />
      <Box flex="1" minW={0}>
        <Box textStyle="strong">
          {t('level.member', { level: levels[level]?.name[language] ?? '' })}
        </Box>
        {next && (
          <Box aria-hidden h={2} my={1} rounded="full" bg="line" overflow="hidden">
            <Box
              h="full"
              rounded="full"
              bg="primary"
              style={{ width: `${(100 * spendSatang) / next.fromSatang}%` }}
            />
          </Box>
        )}
        <Box textStyle="small" color="muted">
          {way}
        </Box>
      </Box>
    </Flex>
  );
}
