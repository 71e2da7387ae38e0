import { renderPdf, type Pdf } from '@krapao/pdf';
import {
  formatBaht,
  formatDate,
  formatDateTime,
  formatHundredths,
  formatMonth,
  formatTime,
} from '@krapao/thai';
import { maskCardNo } from '../../contract';
import type { Statement } from './statement';
import { describeLine, WORDS } from './statement-words';

const SMALL = { size: 9, color: 'muted' } as const;

function drawLines(pdf: Pdf, { lines, language }: Statement): void {
  const words = WORDS[language];
  const columns = [
    { label: words.date, share: 14 },
    { label: words.type, share: 32 },
    { label: words.reference, share: 27 },
    ...[words.in, words.out, words.balance].map((label) => ({
      label,
      share: 12,
      align: 'right' as const,
    })),
  ];
  const rows = lines.map((line) => {
    const { kind, party } = describeLine(line, language);
    const fee = line.feeSatang ? `${words.fee} ${formatHundredths(Math.abs(line.feeSatang))}` : '';
    return [
      `${formatDate(line.at, language)}\n${formatTime(line.at, language)}`,
      [kind, party, line.note, fee].filter(Boolean).join('\n'),
      line.transactionId,
      line.netSatang > 0 ? formatHundredths(line.netSatang) : '',
      line.netSatang < 0 ? formatHundredths(-line.netSatang) : '',
      formatHundredths(line.balanceSatang),
    ];
  });
  pdf.table(columns, rows);
  if (rows.length === 0) pdf.gap().text(words.none, { align: 'center' });
}

export function statementPdf(statement: Statement): Promise<Buffer> {
  const { language, holderName, cardNo, issuedAt } = statement;
  const words = WORDS[language];
  const month = formatMonth(statement.month, language);
  const total = (label: string, satang: number): [number, (pdf: Pdf) => Pdf] => [
    1,
    (pdf) => pdf.text(label, SMALL).text(formatBaht(satang), { size: 13, bold: true }),
  ];

  return renderPdf(`${words.title} ${month}`, (pdf) => {
    pdf.beside(
      [
        3,
        (left) =>
          left
            .text(words.title, { size: 18, bold: true, color: 'primary' })
            .text(month, { size: 12 }),
      ],
      [
        2,
        (right) =>
          right
            .text(`${words.holder} ${holderName}`, { bold: true, align: 'right' })
            .text(`Krapao GCARD ${maskCardNo(cardNo)}`, { align: 'right' })
            .text(`${words.issued} ${formatDateTime(issuedAt, language)}`, {
              ...SMALL,
              align: 'right',
            }),
      ],
    );
    pdf.gap().rule().gap();
    pdf.beside(
      total(words.opening, statement.openingSatang),
      total(words.in, statement.inSatang),
      total(words.out, statement.outSatang),
      total(words.closing, statement.closingSatang),
    );
    drawLines(pdf.gap(), statement);
    pdf.gap().text(words.units, SMALL);
  });
}
