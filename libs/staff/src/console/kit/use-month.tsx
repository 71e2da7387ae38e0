import { serverNow } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { bangkokMonth, formatMonth } from '@krapao/thai';
import { useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { Select } from './table/filters';

/** As long as tax documents must be kept. */
const MONTHS_OFFERED = 60;

/** A Bangkok month kept in the address, at first this one, and its list. */
export function useMonth(): [string, ReactNode] {
  const t = useT();
  const language = useLanguage();
  const now = serverNow();
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) => bangkokMonth(now, -back));
  const [month = bangkokMonth(now), setMonth] = useFilter('month', months);
  const options = months.map((value) => ({ value, label: formatMonth(value, language) }));
  return [
    month,
    <Select
      key="month"
      label={t('kit.month')}
      options={options}
      value={month}
      onChange={setMonth}
    />,
  ];
}
