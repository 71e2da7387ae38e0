import { Box, Flex, Grid } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht } from '@krapao/thai';
import { Badge, DetailList, Loaded, Panel, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getMemberStanding } from '../../contract/member-page';
import { useT } from '../texts';
import { useAmountText } from '../use-amount-text';

export function Balances({ memberId }: { memberId: string }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const amountText = useAmountText();
  return (
    <Section title={t('member.balances')}>
      <Loaded query={useCall(getMemberStanding, { memberId })}>
        {({ accounts, limitSatang, spentSatang }) => (
          <Grid templateColumns="repeat(auto-fill, minmax(min(14rem, 100%), 1fr))" gap={3}>
            {accounts.map(({ accountId, name, asset, status, balance, available, holds }) => (
              <Panel key={accountId} textStyle="small">
                <Flex gap={2} align="center" color="muted">
                  {name[language]}
                  {status !== 'open' && (
                    <Badge tone="warning">{t(`member.accountStatus.${status}`)}</Badge>
                  )}
                </Flex>
                <Box textStyle="heading">{amountText(asset, balance)}</Box>
                {holds.length > 0 && (
                  <DetailList
                    rows={[
                      ...holds.map(({ reason, amount }) => ({
                        label: t('member.held', { reason: reason[language] }),
                        value: amountText(asset, amount),
                      })),
                      { label: t('member.available'), value: amountText(asset, available) },
                    ]}
                  />
                )}
              </Panel>
            ))}
            <Panel textStyle="small">
              <Box color="muted">{t('member.spentToday')}</Box>
              <Box textStyle="heading">{formatBaht(spentSatang)}</Box>
              {t('member.ofLimit', { limit: formatBaht(limitSatang) })}
            </Panel>
          </Grid>
        )}
      </Loaded>
    </Section>
  );
}
