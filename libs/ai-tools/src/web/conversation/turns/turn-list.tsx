import { Box, Flex } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatDateTime } from '@krapao/thai';
import { Button, showError } from '@krapao/ui';
import { defaultRangeExtractor, type Range, useWindowVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { ShownThread } from '../../../contract';
import { useT } from '../../texts';
import { useChatT } from '../texts';
import { Exchange, type Resending } from './exchange';
import type { Follow } from './use-follow';
import { useSeek } from './use-seek';
import { useTurns } from './use-turns';

// An estimate: each turn is measured once it is drawn.
const TURN_PX = 220;
const TITLE_BAR_PX = 64;
const READ_AHEAD_TURNS = 10;

export interface TurnListProps {
  thread: ShownThread;
  follow: Follow;
  onResend(resending: Resending): void;
}

/** The last turn stays in the page, so that its answer is followed to its end. */
function withLast(range: Range): number[] {
  return [...new Set([...defaultRangeExtractor(range), range.count - 1])];
}

/** Only the turns near the screen are in the page, however long the thread. */
export function TurnList({ thread, follow, onResend }: TurnListProps): ReactNode {
  const t = useT();
  const chatT = useChatT();
  const language = useLanguage();
  const read = useTurns(thread);
  const { turns, hasEarlier, earlier } = read;
  const [frame, setFrame] = useState<HTMLElement | null>(null);
  const scrollMargin = frame?.offsetTop ?? 0;
  const list = useWindowVirtualizer({
    count: turns.length,
    getItemKey: useCallback((index: number) => turns[index]?.id ?? index, [turns]),
    estimateSize: () => TURN_PX,
    rangeExtractor: withLast,
    overscan: 2,
    scrollMargin,
    scrollPaddingStart: TITLE_BAR_PX,
    // This keeps the place as earlier turns arrive. Following the end is `useFollow`'s alone.
    anchorTo: 'end',
    scrollEndThreshold: -Infinity,
  });
  const { isSeeking, showTurn } = useSeek(thread, read, follow, (index) =>
    list.scrollToIndex(index, { align: 'start' }),
  );

  const rows = list.getVirtualItems();
  const isNearTop = !follow.isFollowing && (rows[0]?.index ?? 0) < READ_AHEAD_TURNS;
  const wantsEarlier =
    hasEarlier && (isNearTop || isSeeking) && !earlier.isPending && !earlier.isError;
  const { mutate: readEarlier } = earlier;
  useEffect(() => {
    if (wantsEarlier) readEarlier();
  }, [wantsEarlier, readEarlier, turns]);

  return (
    <Box mt={-4} mb={-4}>
      <Flex h="tap" align="center" justify="center" textStyle="tiny" color="muted">
        {hasEarlier ? (
          <Button
            variant="plain"
            disabled={earlier.isPending}
            onClick={() => readEarlier(undefined, { onError: (error) => void showError(error) })}
          >
            {t('threads.earlier')}
          </Button>
        ) : (
          chatT('began', { date: formatDateTime(turns[0]?.createdAt ?? '', language) })
        )}
      </Flex>
      <div
        ref={setFrame}
        style={{ position: 'relative', overflowAnchor: 'none', height: list.getTotalSize() }}
      >
        {rows.map(({ key, index, start }) => {
          const job = turns[index];
          return (
            <div
              key={key}
              ref={list.measureElement}
              data-index={index}
              style={{ position: 'absolute', width: '100%', top: start - scrollMargin }}
            >
              {job && (
                <Exchange
                  job={job}
                  threadId={thread.id}
                  isFirstRemembered={job.number === thread.remembersFrom}
                  onResend={onResend}
                  onVersion={showTurn}
                />
              )}
            </div>
          );
        })}
      </div>
    </Box>
  );
}
