import { useLanguage } from '@krapao/i18n';
import { pointsFor, type SourceChoice } from '@krapao/payments/contract';
import { formatBaht, formatHundredths } from '@krapao/thai';
import type { DetailList } from '@krapao/ui';
import type { ComponentProps } from 'react';
import { type BillerView, parseReference } from '../contract/billers';
import { useT } from './texts';

type Rows = ComponentProps<typeof DetailList>['rows'];

interface RowMakers {
  /** A scanned reference that is not as people type it gets no name but its place. */
  references(biller: BillerView, references: readonly string[]): Rows;
  price(amountSatang: number, feeSatang: number): Rows;
  source(choice: SourceChoice, totalSatang: number): Rows;
}

/** The details that a bill's summary, a confirmation and a receipt share. */
export function useRows(): RowMakers {
  const t = useT();
  const language = useLanguage();
  return {
    references: ({ fields }, references) =>
      references.map((value, place) => {
        const field = fields.find((one) => one.place === place && parseReference(one, value));
        return {
          label: field?.label[language] ?? t('rows.reference', { place: place + 1 }),
          value,
        };
      }),
    price: (amountSatang, feeSatang) => [
      { label: t('rows.amount'), value: formatBaht(amountSatang) },
      { label: t('rows.fee'), value: feeSatang > 0 ? formatBaht(feeSatang) : t('rows.free') },
    ],
    source: ({ source, satangPerPoint = 100 }, totalSatang) => [
      {
        label: t('rows.payWith'),
        value:
          source === 'points'
            ? t('rows.points', { points: formatHundredths(pointsFor(totalSatang, satangPerPoint)) })
            : t('rows.card'),
      },
    ],
  };
}
