import type { Column } from '@krapao/staff/console';
import { formatHundredths } from '@krapao/thai';

export const amountColumn = <Row>(
  header: string,
  hundredthsOf: (row: Row) => number,
): Column<Row> => ({
  header,
  align: 'end',
  noWrap: true,
  text: (row) => formatHundredths(hundredthsOf(row)),
});
