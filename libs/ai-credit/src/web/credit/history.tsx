import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatHundredths, formatTime } from '@krapao/thai';
import { DayGroups, EmptyState, Loaded, LoadMore, Spread } from '@krapao/ui';
import { Box } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { listCreditEntries, type CreditEntry } from '../../contract/credit';
import { useT } from '../texts';

function Row({ reason, tool, at, amountHundredths: amount }: CreditEntry): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Spread
      alignItems="center"
      columnGap={3}
      py={2}
      borderColor="line"
      _notLast={{ borderBottomWidth: '1px' }}
    >
      <div>
        {tool?.[language] ?? t(`reason.${reason}`)}
        <Box textStyle="small" color="muted">
          {formatTime(at, language)}
        </Box>
      </div>
      <Box textStyle="figure" color={amount > 0 ? 'success' : 'ink'}>
        {(amount > 0 ? '+' : '') + formatHundredths(amount)}
      </Box>
    </Spread>
  );
}

export function History(): ReactNode {
  const t = useT();
  const entries = usePagedCall(listCreditEntries, {});
  return (
    <>
      <Loaded query={entries}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState drawing="sparkles" title={t('noHistory')} text={t('noHistoryText')} />
          ) : (
            <DayGroups items={items}>{(item) => <Row key={item.id} {...item} />}</DayGroups>
          )
        }
      </Loaded>
      <LoadMore query={entries} />
    </>
  );
}
