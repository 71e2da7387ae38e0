import { MAX_IMPORT_COLUMNS, MAX_IMPORT_ROWS, MAX_ROW_BYTES, type FileColumn } from '@krapao/csv';
import type { Localized } from '@krapao/protocol';
import { joinTexts } from '@krapao/texts';
import { t } from './texts';

const maxRows = MAX_IMPORT_ROWS.toLocaleString('en');

export const causes = {
  notXlsx: t('causes.notXlsx'),
  largeWorkbook: t('causes.largeWorkbook'),
  encoding: t('causes.encoding'),
  noRows: t('causes.noRows'),
  noHeader: t('causes.noHeader'),
  tooManyRows: t('causes.tooManyRows', { maxRows }),
  wideRow: t('causes.wideRow', { maxColumns: MAX_IMPORT_COLUMNS }),
  longRow: t('causes.longRow', { maxKb: MAX_ROW_BYTES / 2 ** 10 }),
  openQuote: t('causes.openQuote'),
  extraCells: t('causes.extraCells'),
  empty: t('causes.empty'),
  rounded: t('causes.rounded'),
  formulaError: t('causes.formulaError'),
  lostText: t('causes.lostText'),
  halfConverted: t('causes.halfConverted'),
  monthFirstDate: t('expected.monthFirstDate'),
  bothOrders: (dayRow: number, monthRow: number): Localized =>
    t('causes.bothOrders', { dayRow, monthRow }),
  whichSheet: (names: string[]): Localized => t('causes.whichSheet', { names: names.join(', ') }),
  missingColumns: (names: Localized[]): Localized =>
    t('causes.missingColumns', { names: joinTexts(names, ', ') }),
  unknownColumn: ({ letter, header }: FileColumn): Localized =>
    t('causes.unknownColumn', { column: header ? `${letter} “${header}”` : letter }),
  noSuchField: (key: string, keys: string[]): Localized =>
    t('causes.noSuchField', { key, keys: keys.join(', ') }),
  twice: (name: Localized): Localized => t('causes.twice', { name }),
  invalid: (value: string, expected: Localized): Localized =>
    t('causes.invalid', { value, expected }),
} as const;
