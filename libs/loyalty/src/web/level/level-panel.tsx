import { Box, Stack } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate } from '@krapao/thai';
import { Button, DetailList, Panel, Sheet } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import type { Level, Standing } from '../../contract/levels';
import { useT } from '../texts';
import { LevelProgress } from './level-progress';

function LevelsSheet({ levels, onClose }: { levels: Level[]; onClose(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Sheet title={t('level.all')} onClose={onClose}>
      <Stack gap={3}>
        {levels.map(({ level, name, fromSatang, multiplier, benefits }) => (
          <Box key={level}>
            <Box textStyle="strong">
              {name[language]}
              {fromSatang > 0 && ` · ${t('level.from', { amount: formatBaht(fromSatang) })}`}
            </Box>
            {multiplier > 100 && <p>{t('level.multiplier', { times: multiplier / 100 })}</p>}
            <p>{benefits[language]}</p>
          </Box>
        ))}
        <Box textStyle="small" color="muted">
          {t('level.rule')}
        </Box>
      </Stack>
    </Sheet>
  );
}

export function LevelPanel(standing: Standing): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [showsAll, setShowsAll] = useState(false);
  const { level, levels, spendSatang, reviewAt } = standing;
  const multiplier = levels[level]?.multiplier ?? 100;
  return (
    <Panel pb={1}>
      <Stack gap={2}>
        <LevelProgress {...standing} />
        <DetailList
          rows={[
            { label: t('level.spend'), value: formatBaht(spendSatang) },
            {
              label: t('level.shopPoints'),
              value: multiplier > 100 ? `×${multiplier / 100}` : undefined,
            },
            {
              label: t('level.review'),
              value: reviewAt ? formatDate(reviewAt, language) : undefined,
            },
          ]}
        />
        <Button variant="plain" onClick={() => setShowsAll(true)}>
          {t('level.all')}
        </Button>
      </Stack>
      {showsAll && <LevelsSheet levels={levels} onClose={() => setShowsAll(false)} />}
    </Panel>
  );
}
