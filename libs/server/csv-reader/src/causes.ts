import { MAX_IMPORT_ROWS } from '@krapao/csv';
import type { Localized } from '@krapao/protocol';
import { t } from './texts';

const maxRows = MAX_IMPORT_ROWS.toLocaleString('en');

export const causes = {
  workbook: t('causes.workbook'),
  encoding: t('causes.encoding'),
  noRows: t('causes.noRows'),
  tooManyRows: t('causes.tooManyRows', { maxRows }),
  openQuote: t('causes.openQuote'),
  extraCells: t('causes.extraCells'),
  empty: t('causes.empty'),
  rounded: t('causes.rounded'),
  lostText: t('causes.lostText'),
  missingColumns: (names: string[]): Localized =>
    t('causes.missingColumns', { names: names.join(', ') }),
  twice: (name: string): Localized => t('causes.twice', { name }),
  invalid: (value: string, expected: Localized): Localized =>
    t('causes.invalid', { value, expected }),
} as const;
