import { Box, Flex, Grid } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatDate } from '@krapao/thai';
import { Button, showError } from '@krapao/ui';
import { useWindowVirtualizer } from '@tanstack/react-virtual';
import { useMemo, useState, type ReactNode } from 'react';
import type { Item } from '../../contract';
import { useT } from '../texts';
import { COLUMNS, rowsOf, type Row } from './rows';
import { Tile } from './tile';
import type { Selection } from './use-selection';

// Estimates: each row is measured once it is drawn.
const HEADING_PX = 44;
const TILES_PX = 121;

interface TimelineProps {
  items: Item[];
  selection: Selection;
  onOpen(item: Item): void;
}

function DayHeading({ row, selection }: { row: Row; selection: Selection }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const place = row.items.find((item) => item.place)?.place?.[language];
  const isWhole = row.items.every(({ id }) => selection.ids?.has(id));
  return (
    <Flex align="center" gap={2} h="tap" px={4}>
      <Box as="h2" textStyle="strong" flexShrink={0}>
        {formatDate(row.day ?? '', language)}
      </Box>
      <Box flex="1" textStyle="small" color="muted" truncate>
        {place}
      </Box>
      {selection.ids && (
        <Button
          variant="plain"
          textStyle="small"
          mr={-2}
          onClick={() => selection.toggleDay(row.day ?? '').catch(showError)}
        >
          {t(isWhole ? 'select.none' : 'select.day')}
        </Button>
      )}
    </Flex>
  );
}

/** Only the rows near the screen are in the page, however long the list. */
export function Timeline({ items, selection, onOpen }: TimelineProps): ReactNode {
  const rows = useMemo(() => rowsOf(items), [items]);
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const scrollMargin = frame?.offsetTop ?? 0;
  const list = useWindowVirtualizer({
    count: rows.length,
    getItemKey: (index) => rows[index]?.key ?? index,
    estimateSize: (index) => (rows[index]?.day ? HEADING_PX : TILES_PX),
    overscan: 4,
    scrollMargin,
  });

  const tilesOf = (row: Row): ReactNode => (
    <Grid templateColumns={`repeat(${COLUMNS}, 1fr)`} gap={0.5} pb={0.5}>
      {row.items.map((item) => (
        <Tile
          key={item.id}
          item={item}
          selected={selection.ids?.has(item.id)}
          onClick={() => (selection.ids ? selection.toggle([item]) : onOpen(item))}
          onLongPress={() => selection.toggle([item])}
        />
      ))}
    </Grid>
  );

  return (
    <Box ref={setFrame} position="relative" mx={-4} mt={-2} style={{ height: list.getTotalSize() }}>
      {list.getVirtualItems().map(({ key, index, start }) => {
        const row = rows[index];
        return (
          <div
            key={key}
            ref={list.measureElement}
            data-index={index}
            style={{ position: 'absolute', width: '100%', top: start - scrollMargin }}
          >
            {row && (row.day ? <DayHeading row={row} selection={selection} /> : tilesOf(row))}
          </div>
        );
      })}
    </Box>
  );
}
