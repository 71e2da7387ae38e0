import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { DetailList, Panel, Section } from '@krapao/ui';
import type { ReactNode } from 'react';
import { costOfTicks, type Itemised, priceOfTicks, type Ticks } from '../../contract/receipt';
import type { RequestView } from '../../contract/requests';
import { sumOfShares } from '../../contract/split';
import { useT } from './texts';

const ifAny = (satang: number): string | undefined => (satang ? formatBaht(satang) : undefined);

export function MyPart({ receipt, mine }: { receipt: Itemised; mine: Ticks }): ReactNode {
  const t = useT();
  const price = priceOfTicks(receipt, mine);
  const cost = costOfTicks(receipt, mine);
  if (price === 0) return null;
  return (
    <Panel>
      <DetailList
        rows={[
          { label: t('food'), value: formatBaht(price) },
          { label: t('extras'), value: ifAny(cost - price) },
          { label: t('mine'), value: formatBaht(cost) },
        ]}
      />
    </Panel>
  );
}

export function WholeBill({
  request,
  receipt,
  left,
}: {
  request: RequestView;
  receipt: Itemised;
  left: Ticks;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const paid = sumOfShares(request.shares.filter(({ status }) => status === 'paid'));
  return (
    <Section title={t('whole')}>
      <Panel>
        <DetailList
          rows={[
            { label: t('discount'), value: ifAny(-receipt.discountSatang) },
            { label: t('service'), value: ifAny(receipt.serviceSatang) },
            {
              label: t(receipt.vatIncluded ? 'vatWithin' : 'vat'),
              value: ifAny(receipt.vatSatang),
            },
            { label: t('rounding'), value: ifAny(receipt.roundingSatang) },
            { label: t('total'), value: formatBaht(request.totalSatang) },
            { label: t('unticked'), value: ifAny(costOfTicks(receipt, left)) },
            { label: t('received'), value: request.isOwn ? formatBaht(paid) : undefined },
            { label: t('until'), value: formatDateTime(request.expiresAt, language) },
          ]}
        />
      </Panel>
    </Section>
  );
}
