import { mapInSlices } from '@krapao/load';
import { type Pdf, renderPdf } from '@krapao/pdf';
import {
  formatBaht,
  formatDate,
  formatDateTime,
  formatHundredths,
  formatMonth,
  formatTime,
} from '@krapao/thai';
import { maskCardNo } from '../../contract';
import { t } from '../texts';
import type { Statement } from './statement';
import { describeLine, wordsIn } from './statement-words';

const SMALL = { size: 9, color: 'muted' } as const;

async function drawLines(pdf: Pdf, { lines, language }: Statement): Promise<void> {
  const word = wordsIn(language);
  const columns = [
    { label: word('date'), share: 14 },
    { label: word('type'), share: 32 },
    { label: word('reference'), share: 27 },
    ...[word('in'), word('out'), word('balance')].map((label) => ({
      label,
      share: 12,
      align: 'right' as const,
    })),
  ];
  const rows = await mapInSlices(lines, (line) => {
    const { kind, party, fee } = describeLine(line, language);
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
  if (rows.length === 0) pdf.gap().text(word('none'), { align: 'center' });
}

export function statementPdf(statement: Statement): Promise<Buffer> {
  const { language, holderName, cardNo, issuedAt } = statement;
  const word = wordsIn(language);
  const month = formatMonth(statement.month, language);
  const total = (label: string, satang: number): [number, (pdf: Pdf) => Pdf] => [
    1,
    (pdf) => pdf.text(label, SMALL).text(formatBaht(satang), { size: 13, bold: true }),
  ];

  return renderPdf(`${word('title')} ${month}`, async (pdf) => {
    pdf.beside(
      [
        3,
        (left) =>
          left
            .logo(32)
            .text(word('title'), { size: 18, bold: true, color: 'primary' })
            .text(month, { size: 12 }),
      ],
      [
        2,
        (right) =>
          right
            .text(`${word('holder')} ${holderName}`, { bold: true, align: 'right' })
            .text(t('statementCard', { cardNo: maskCardNo(cardNo) })[language], { align: 'right' })
            .text(`${word('issued')} ${formatDateTime(issuedAt, language)}`, {
              ...SMALL,
              align: 'right',
            }),
      ],
    );
    pdf.gap().rule().gap();
    pdf.beside(
      total(word('opening'), statement.openingSatang),
      total(word('in'), statement.inSatang),
      total(word('out'), statement.outSatang),
      total(word('closing'), statement.closingSatang),
    );
    await drawLines(pdf.gap(), statement);
    pdf.gap().text(word('units'), SMALL);
  });
}
