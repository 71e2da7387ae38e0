import { toCsv } from '@krapao/csv';
import { mapInSlices } from '@krapao/load';
import { bangkokDay, formatHundredths, formatTime } from '@krapao/thai';
import type { Statement } from './statement';
import { describeLine, wordsIn } from './statement-words';

const figure = (satang: number): string => formatHundredths(satang).replaceAll(',', '');

/** Dates are ISO in both languages, so that a spreadsheet can sort them. */
export async function statementCsv({ lines, language, ...totals }: Statement): Promise<string> {
  const word = wordsIn(language);
  const header = [
    'date',
    'time',
    'type',
    'party',
    'note',
    'reference',
    'in',
    'out',
    'fee',
    'balance',
  ] as const;
  const balanceRow = (label: string, satang: number): string[] =>
    header.map((column) =>
      column === 'type' ? label : column === 'balance' ? figure(satang) : '',
    );

  const rows = await mapInSlices(lines, (line) => {
    const { kind, party } = describeLine(line, language);
    return [
      bangkokDay(line.at),
      formatTime(line.at, 'en'),
      kind,
      party,
      line.note ?? '',
      line.transactionId,
      line.netSatang > 0 ? figure(line.netSatang) : '',
      line.netSatang < 0 ? figure(-line.netSatang) : '',
      line.feeSatang ? figure(line.feeSatang) : '',
      figure(line.balanceSatang),
    ];
  });
  return toCsv([
    header.map(word),
    balanceRow(word('opening'), totals.openingSatang),
    ...rows,
    balanceRow(word('closing'), totals.closingSatang),
  ]);
}
