import { Flex, Stack } from '@chakra-ui/react';
import { type ListQuery, loadUntil, serverNow } from '@krapao/api-client';
import { bangkokDay, cleanTyped } from '@krapao/thai';
import { Drawing, type DrawingName, Loaded, Panel, showError, showToast } from '@krapao/ui';
import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../../texts';
import { SmallButton } from '../small-button';
import { allRows } from './all-rows';
import { downloadCsv } from './csv';
import { SearchBox } from './filters';
import { Rows, type RowsProps } from './rows';
import { useRememberedSearch } from './use-remembered-search';

export type { Column } from './rows';

const PAGE_ROWS = 25;

interface DataTableProps<Row> extends RowsProps<Row> {
  query: ListQuery<Row> & { error: unknown; refetch(): unknown };
  /** Shown when there are no rows: why, or what to do. */
  empty: string;
  /** Shown above `empty`. */
  drawing?: DrawingName;
  /** Searches the columns' text, for a list that arrives whole. A paged one needs `useSearchBox`. */
  searchable?: boolean;
  /** From `useSearchBox` and `useSelectFilter`, whose values the screen passes to its call. */
  filters?: ReactNode;
  /** Offers the rows as `<exportName>-<day>.csv`. */
  exportName?: string;
}

const folded = (text: string): string => cleanTyped(text).toLowerCase();

export function DataTable<Row>(props: DataTableProps<Row>): ReactNode {
  const { query, empty, drawing = 'documents', searchable, filters, exportName, ...table } = props;
  const t = useT();
  const [search, setSearch] = useRememberedSearch(table.label);
  const textColumns = table.columns.filter(({ text }) => text);
  const textsOf = (row: Row): string[] => textColumns.map(({ text }) => text?.(row) ?? '');
  const matching = (all: readonly Row[]): readonly Row[] =>
    search ? all.filter((row) => folded(textsOf(row).join(' ')).includes(folded(search))) : all;
  const rows = matching(query.data ?? []);

  // Another search or filter begins with another row, and so leads back to the first page.
  const firstKey = rows[0] === undefined ? undefined : table.rowKey(rows[0]);
  const [place, setPlace] = useState({ firstKey, start: 0 });
  const start = place.firstKey === firstKey && place.start < rows.length ? place.start : 0;
  const end = Math.min(start + PAGE_ROWS, rows.length);
  const hasNext = end < rows.length || query.hasNextPage;

  async function turnTo(next: number): Promise<void> {
    await loadUntil(query, ({ length }) => length >= next + PAGE_ROWS);
    setPlace({ firstKey, start: next });
  }

  async function exportRows(): Promise<void> {
    const all = await allRows(query);
    if (!all) return showToast('info', t('table.exportAsked'));
    const lines = [textColumns.map(({ header }) => header), ...matching(all).map(textsOf)];
    downloadCsv(`${exportName}-${bangkokDay(serverNow())}.csv`, lines);
  }

  return (
    <Panel p={3}>
      <Flex gap={2} wrap="wrap" pb={2} _empty={{ display: 'none' }}>
        {searchable && (
          <SearchBox instant label={t('table.search')} value={search} onChange={setSearch} />
        )}
        {filters}
        {exportName && (
          <SmallButton
            ms="auto"
            disabled={rows.length === 0}
            onClick={() => exportRows().catch(showError)}
          >
            <Download size={16} aria-hidden />
            {t('table.export')}
          </SmallButton>
        )}
      </Flex>
      <Loaded query={query}>
        {() =>
          rows.length > 0 ? (
            <Rows {...table} rows={rows.slice(start, end)} />
          ) : (
            <Stack role="status" align="center" gap={1} py={4} textAlign="center" color="muted">
              <Drawing name={search ? 'search' : drawing} width={96} />
              {search ? t('table.noMatch') : empty}
            </Stack>
          )
        }
      </Loaded>
      {(start > 0 || hasNext) && (
        <Flex
          align="center"
          justify="end"
          wrap="wrap"
          gap={2}
          pt={3}
          textStyle="small"
          color="muted"
        >
          {t('table.range', { from: start + 1, to: end })}
          <SmallButton disabled={start === 0} onClick={() => turnTo(start - PAGE_ROWS)}>
            {t('table.previous')}
          </SmallButton>
          <SmallButton disabled={!hasNext} onClick={() => turnTo(end).catch(showError)}>
            {t('table.next')}
          </SmallButton>
        </Flex>
      )}
    </Panel>
  );
}
