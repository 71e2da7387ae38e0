import { Box, chakra } from '@chakra-ui/react';
import type { Key, ReactNode } from 'react';

export interface Column<Row> {
  header: string;
  /** The value as it is searched and exported. Left out for a column of buttons. */
  text?(row: Row): string;
  /** Shown in place of `text`. */
  cell?(row: Row): ReactNode;
  align?: 'end';
  noWrap?: boolean;
  /** Left off the screen, where another column's cell shows it. */
  exportOnly?: boolean;
}

export interface RowsProps<Row> {
  /** Names the table for a screen reader. */
  label: string;
  columns: readonly Column<Row>[];
  rowKey(row: Row): Key;
}

const Table = chakra('table', {
  base: {
    w: 'full',
    textStyle: 'small',
    fontVariantNumeric: 'tabular-nums',
    '& th, & td': { px: 3, py: 1.5, borderBottomWidth: '1px', borderColor: 'line' },
    '& td': { h: 10, maxW: '26rem' },
    '& th': { color: 'muted', fontWeight: 600, whiteSpace: 'nowrap' },
    '& tbody tr:hover': { bg: 'page' },
    '& td a': { color: 'primary', fontWeight: 600, textDecoration: 'underline' },
    // It scrolls sideways there anyway, and squeezed cells would hold one word a line.
    mdDown: { '& td': { minW: '18ch' } },
  },
});

export function Rows<Row>(props: RowsProps<Row> & { rows: readonly Row[] }): ReactNode {
  const { label, rowKey, rows } = props;
  const columns = props.columns.filter(({ exportOnly }) => !exportOnly);
  return (
    // Focusable, so that a keyboard can scroll a table that is wider than the window.
    <Box overflowX="auto" tabIndex={0} role="group" aria-label={label}>
      <Table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ header, align }, index) => (
              <th key={index} scope="col" style={{ textAlign: align ?? 'start' }}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map(({ text, cell = text, align, noWrap }, index) => (
                <td
                  key={index}
                  style={{ textAlign: align, whiteSpace: noWrap ? 'nowrap' : undefined }}
                >
                  {cell?.(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Box>
  );
}
