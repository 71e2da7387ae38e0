import { Box, Stack } from '@chakra-ui/react';
import { formatBaht, formatHundredths } from '@krapao/thai';
import { DetailList, Panel, Spread } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { ShownJob } from '../../contract/shown-job';
import { readingIn } from '../../contract/tools/receipt';
import { useT } from './texts';

export function Reading({ job }: { job: ShownJob }): ReactNode {
  const t = useT();
  const { place, lines, ...sums } = readingIn(job.text);
  const ifAny = (satang: number): string | undefined => (satang ? formatBaht(satang) : undefined);
  return (
    <Panel as="section" aria-label={t('result')}>
      <Stack gap={3} overflowWrap="anywhere">
        <Box textStyle="strong">{place}</Box>
        <Stack as="ul" gap={2} pb={3} borderBottomWidth="1px" borderColor="line">
          {lines.map(({ name, quantity, amountSatang }, index) => (
            <Spread as="li" key={index} columnGap={4}>
              <span>{quantity > 1 ? `${name} × ${quantity}` : name}</span>
              <Box textStyle="figure" flexShrink={0}>
                {formatBaht(amountSatang)}
              </Box>
            </Spread>
          ))}
        </Stack>
        <DetailList
          rows={[
            { label: t('discount'), value: ifAny(-sums.discountSatang) },
            { label: t('service'), value: ifAny(sums.serviceSatang) },
            { label: t(sums.vatIncluded ? 'vatIncluded' : 'vat'), value: ifAny(sums.vatSatang) },
            { label: t('total'), value: ifAny(sums.totalSatang) },
          ]}
        />
        <Box textStyle="small" color="muted">
          {t('cost', { price: formatHundredths(job.chargedHundredths) })}
        </Box>
      </Stack>
    </Panel>
  );
}
