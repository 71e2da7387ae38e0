import { Box, Flex } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatDate, formatHundredths } from '@krapao/thai';
import { Badge, DetailList, IconDisc, Panel } from '@krapao/ui';
import { Bot as BotIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Bot } from '../../contract/bots';
import { useT } from '../texts';

export function BotCard({ bot, children }: { bot: Bot; children?: ReactNode }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const term = [bot.createdAt, bot.expiresAt].map((at) => formatDate(at, language)).join(' – ');
  return (
    <Panel display="grid" gap={3}>
      <Flex align="center" wrap="wrap" columnGap={3}>
        <IconDisc icon={BotIcon} />
        <Box as="h2" flex="1" textStyle="heading">
          {bot.code}
        </Box>
        <Badge tone={bot.running ? 'success' : 'warning'}>
          {t(bot.running ? 'bots.running' : 'bots.ended')}
        </Badge>
      </Flex>
      <DetailList
        rows={[
          { label: t('bots.term'), value: term },
          { label: t('bots.orders'), value: String(bot.popularity) },
          { label: t('bots.earned'), value: t('points', { amount: formatHundredths(bot.bonus) }) },
        ]}
      />
      {children}
    </Panel>
  );
}
