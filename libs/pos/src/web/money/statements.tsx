import { Box, Stack } from '@chakra-ui/react';
import { useCall, usePagedCall } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDate, formatDateTime, startOfBangkokDay } from '@krapao/thai';
import {
  Button,
  ButtonLink,
  DetailList,
  ListRow,
  Loaded,
  LoadMore,
  Panel,
  Section,
  Sheet,
} from '@krapao/ui';
import { FileText, Landmark, WalletCards } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Statement, Sweep } from '../../contract';
import { getStatement, listSweeps, statementFileLink } from '../../contract/money';
import { useT } from '../texts';

function Figures({
  statement: { openingSatang, days, sweep, closingSatang },
}: {
  statement: Statement;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const columns = ['sales', 'refunds', 'fees', 'coupons', 'other'] as const;
  const payout = sweep?.payout;
  return (
    <>
      <DetailList rows={[{ label: t('statement.opening'), value: formatBaht(openingSatang) }]} />
      {days.map((day) => (
        <Box key={day.day} borderYWidth="1px" borderColor="line" py={3}>
          <Box textStyle="strong" mb={2}>
            {formatDate(startOfBangkokDay(day.day), language)}
          </Box>
          <DetailList
            rows={columns.map((column) => {
              const satang = day[`${column}Satang`];
              return {
                label: t(`statement.${column}`),
                value: satang === 0 ? undefined : formatBaht(satang),
              };
            })}
          />
        </Box>
      ))}
      <DetailList
        rows={[
          {
            label: t('statement.swept'),
            value: sweep ? formatBaht(-sweep.sweptSatang) : undefined,
            extra: sweep?.transactionId,
          },
          { label: t('statement.closing'), value: formatBaht(closingSatang) },
          {
            label: t('statement.toBank', { number: payout?.number ?? '' }),
            value: sweep && payout ? formatBaht(sweep.sweptSatang - payout.feeSatang) : undefined,
            extra: t('statement.afterFee', { fee: formatBaht(payout?.feeSatang ?? 0) }),
          },
        ]}
      />
      {payout && (
        <ButtonLink to="/card_history" variant="plain">
          {t('statement.follow')}
        </ButtonLink>
      )}
    </>
  );
}

function StatementSheet({
  onClose,
  ...which
}: {
  storeId: string;
  sweepId?: number;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const download = useDownload(statementFileLink);
  return (
    <Sheet title={t('statement.title')} onClose={onClose}>
      <Stack gap={3}>
        <Loaded query={useCall(getStatement, which)}>
          {(statement) => <Figures statement={statement} />}
        </Loaded>
        <Button variant="secondary" onClick={() => download({ ...which, language })}>
          {t('statement.download')}
        </Button>
      </Stack>
    </Sheet>
  );
}

export function Statements({ storeId }: { storeId: string }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const query = usePagedCall(listSweeps, { storeId });
  const [opened, open] = useState<Partial<Sweep>>();
  return (
    <Section title={t('statement.list')}>
      <Loaded query={query}>
        {(sweeps) => (
          <Panel py={0}>
            <ListRow icon={FileText} title={t('statement.current')} onClick={() => open({})} />
            {sweeps.map((sweep) => (
              <ListRow
                key={sweep.sweepId}
                icon={sweep.payout ? Landmark : WalletCards}
                title={sweep.payout?.number ?? t('money.myCard')}
                subtitle={formatDateTime(sweep.at, language)}
                end={
                  <Box as="span" textStyle="figure">
                    {formatBaht(sweep.sweptSatang)}
                  </Box>
                }
                onClick={() => open(sweep)}
              />
            ))}
          </Panel>
        )}
      </Loaded>
      <LoadMore query={query} />
      {opened && (
        <StatementSheet
          storeId={storeId}
          sweepId={opened.sweepId}
          onClose={() => open(undefined)}
        />
      )}
    </Section>
  );
}
