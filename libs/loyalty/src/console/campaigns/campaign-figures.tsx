import { Box, Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { formatBaht } from '@krapao/thai';
import { DetailList, Loaded, Notice, Panel, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { type CampaignRow, estimateCampaign, getResults } from '../../contract/campaigns';
import { useT } from '../texts';

export function Estimate({ id, budgetSatang }: CampaignRow): ReactNode {
  const t = useT();
  return (
    <Section title={t('estimate.title')}>
      <Panel>
        <Loaded query={useCall(estimateCampaign, { id })}>
          {({ members, costSatang }) => (
            <>
              <DetailList
                rows={[
                  { label: t('estimate.members'), value: members.toLocaleString('en') },
                  { label: t('estimate.cost'), value: formatBaht(costSatang) },
                ]}
              />
              <Notice tone="warning">
                {costSatang > budgetSatang && t('estimate.overBudget')}
              </Notice>
            </>
          )}
        </Loaded>
      </Panel>
    </Section>
  );
}

export function Results({ id, prize, holdsOut }: CampaignRow): ReactNode {
  const t = useT();
  return (
    <Section title={t('results.title')}>
      <Panel>
        <Loaded query={useCall(getResults, { id })}>
          {({ reached, heldOut, rewarded, costSatang, couponsUsed, lift }) => (
            <Stack gap={2}>
              <DetailList
                rows={[
                  { label: t('results.reached'), value: reached.members.toLocaleString('en') },
                  { label: t('results.rewarded'), value: rewarded.toLocaleString('en') },
                  {
                    label: t('results.couponsUsed'),
                    value: prize === 'coupon' ? couponsUsed.toLocaleString('en') : undefined,
                  },
                  {
                    label: t('cost'),
                    value: formatBaht(costSatang),
                    extra: prize === 'coupon' ? t('results.atFullValue') : undefined,
                  },
                  { label: t('results.sales'), value: formatBaht(reached.salesSatang) },
                  {
                    label: t('results.heldOut'),
                    value: holdsOut ? heldOut.members.toLocaleString('en') : undefined,
                  },
                  {
                    label: t('results.heldOutSales'),
                    value: holdsOut ? formatBaht(heldOut.salesSatang) : undefined,
                  },
                  {
                    label: t('results.lift'),
                    value: lift
                      ? `${formatBaht(lift.satang)} ± ${formatBaht(lift.marginSatang)}`
                      : undefined,
                  },
                ]}
              />
              <Box textStyle="small" color="muted">
                {lift
                  ? t(
                      Math.abs(lift.satang) > lift.marginSatang
                        ? 'results.clear'
                        : 'results.unclear',
                    )
                  : t(holdsOut ? 'results.tooFew' : 'results.noHoldout')}
              </Box>
            </Stack>
          )}
        </Loaded>
      </Panel>
    </Section>
  );
}
