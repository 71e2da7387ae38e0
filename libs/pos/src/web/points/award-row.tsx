import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatHundredths, formatTime } from '@krapao/thai';
import { ListRow } from '@krapao/ui';
import { Banknote } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Award } from '../../contract/awards';
import { useT } from '../texts';

export function AwardRow({
  award,
  by,
  onOpen,
}: {
  award: Award;
  by?: string;
  onOpen?(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { receipt, status, amountSatang, pointsHundredths, createdAt } = award;
  const row = {
    icon: Banknote,
    title: t('award.receiptNo', { receipt }),
    subtitle: [formatTime(createdAt, language), formatBaht(amountSatang), by]
      .filter(Boolean)
      .join(' · '),
    end: (
      <Box as="span" textAlign="end">
        <Box as="span" display="block" textStyle="figure">
          {t('award.amount', { amount: formatHundredths(pointsHundredths) })}
        </Box>
        {status !== 'given' && (
          <Box as="span" display="block" textStyle="tiny" color="warning">
            {t(`award.status.${status}`)}
          </Box>
        )}
      </Box>
    ),
  };
  return onOpen ? <ListRow {...row} onClick={onOpen} /> : <ListRow {...row} />;
}
