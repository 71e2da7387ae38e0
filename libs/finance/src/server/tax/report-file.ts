import { defineDownload, type Download } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { branchText, type Issuer, readIssuer } from '@krapao/payments/server';
import { PDF_TYPE, renderPdf } from '@krapao/pdf';
import type { Language, ParsedInput } from '@krapao/protocol';
import { formatDate, formatHundredths, formatMonth, HEAD_OFFICE } from '@krapao/thai';
import type { ReportRow } from '../../contract';
import type { getTaxReportLink } from '../../contract/tax';
import { startOf } from '../days';
import { sumOf } from '../sum';
import { type Cells, tableFile } from '../table-file';
import { t } from '../texts';
import { reportPage } from './report';

type Asked = ParsedInput<typeof getTaxReportLink>;

const COLUMNS = [
  ['position', 2.6],
  ['date', 5.9],
  ['number', 8.1],
  ['buyer', 7],
  ['taxId', 7.9],
  ['headOffice', 4.3],
  ['branch', 3.6],
  ['value', 6.1],
  ['vat', 5.3],
] as const;

function headingOf(
  { name, address, taxId, branch }: Issuer,
  month: string,
  language: Language,
): string[] {
  return [
    t('report.month', { month: formatMonth(month, language) }),
    t('report.seller', { name }),
    t('report.sellerTaxId', { taxId }),
    t('report.place', { name, address }),
    branchText(branch),
  ].map((line) => line[language]);
}

function cellsOf(row: ReportRow, language: Language): Cells {
  const { position, day, kind, number, lastNumber, cites, buyer, taxId, branch } = row;
  const remark =
    cites && t(kind === 'full' ? 'report.replaces' : 'report.credits', { cites })[language];
  return [
    String(position),
    formatDate(startOf(day), language),
    number === lastNumber ? number : `${number} – ${lastNumber}`,
    [buyer || t('report.retail')[language], remark].filter(Boolean).join(' '),
    taxId,
    branch === HEAD_OFFICE ? branch : '',
    branch === HEAD_OFFICE ? '' : branch,
    row.valueSatang,
    row.vatSatang,
  ];
}

export const reportFile = (keys: Keys): Download<Asked> =>
  defineDownload(keys, 'finance/taxReportFile', async (db, { month, format, language }: Asked) => {
    const rows: ReportRow[] = [];
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await reportPage(db, keys, month, cursor);
      rows.push(...page.items);
      cursor = page.nextCursor;
    }
    const name = `output-tax-${month}`;
    const title = t('report.title')[language];
    const heading = headingOf(await readIssuer(db), month, language);
    const columns = COLUMNS.map(([key, share]) => ({
      label: t(`report.columns.${key}`)[language],
      share,
      align: key === 'value' || key === 'vat' ? ('right' as const) : undefined,
    }));
    const total = [
      '',
      '',
      '',
      t('report.total')[language],
      '',
      '',
      '',
      sumOf(rows, (row) => row.valueSatang),
      sumOf(rows, (row) => row.vatSatang),
    ];
    const cells = [...rows.map((row) => cellsOf(row, language)), total];
    if (format !== 'pdf')
      return tableFile(name, format, [
        ...[title, ...heading].map((line) => [line]),
        columns.map(({ label }) => label),
        ...cells,
      ]);

    const printed = cells.map((row) =>
      row.map((value) => (typeof value === 'string' ? value : formatHundredths(value))),
    );
    const body = await renderPdf(title, (pdf) => {
      pdf.text(title, { size: 18, bold: true, color: 'primary' }).text(heading.join('\n')).gap();
      pdf.table(columns, printed);
    });
    return { name: `${name}.pdf`, type: PDF_TYPE, body };
  });
