import { Box, Flex } from '@chakra-ui/react';
import { lazyScreen } from '@krapao/frame';
import { useFileUrl } from '@krapao/media/web';
import { IconButton } from '@krapao/ui';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useEffectEvent, useState } from 'react';
import type { Item } from '../../contract';
import { type Action, ActionBar } from '../actions/action-bar';
import { ActionSheet } from '../actions/item-actions';
import { useT } from '../texts';
import { Caption } from './caption';
import { EditLink } from './edit-link';
import { SlideFrame } from './slide-frame';
import type { SlidesProps } from './slides';
import { useViewing } from './use-viewing';

const Slides = lazyScreen<'Slides', SlidesProps>(() => import('./slides'), 'Slides');

const FETCH_AHEAD = 5;
const BAR = { position: 'absolute', insetX: 0, bg: 'scrim', color: 'surface' } as const;

interface ViewerProps {
  query: UseInfiniteQueryResult<Item[]>;
  albumId?: string;
}

export function Viewer({ query, albumId }: ViewerProps): ReactNode {
  const t = useT();
  const urlOf = useFileUrl();
  const viewing = useViewing();
  const { data: items = [], hasNextPage, isFetching, fetchNextPage } = query;
  const [shown, setShown] = useState({ id: viewing.id, index: -1 });
  const [isBare, setBare] = useState(false);
  // Its item is fixed as it opens, since the list may change behind it.
  const [asked, setAsked] = useState<{ action: Action; ids: string[] }>();
  // When the item is deleted, the one that takes its place is shown.
  const found = items.findIndex(({ id }) => id === shown.id);
  const index = found >= 0 ? found : Math.min(shown.index, items.length - 1);
  const item = items[index];

  const isGone = !item;
  const close = useEffectEvent(viewing.close);
  useEffect(() => {
    if (isGone) close();
  }, [isGone]);
  if (!item) return null;

  function onView(next: number): void {
    setShown({ id: items[next]?.id, index: next });
    if (hasNextPage && !isFetching && next >= items.length - FETCH_AHEAD) void fetchNextPage();
  }

  return (
    <Suspense>
      <Slides
        items={items}
        index={index}
        onView={onView}
        Frame={SlideFrame}
        onTap={() => setBare(!isBare)}
        onClose={viewing.close}
      >
        <Box hidden={isBare && item.thumbnail !== null}>
          <Flex {...BAR} top={0} align="center" gap={1} h={16} pl={1} pr={4}>
            <IconButton icon={X} label={t('close')} color="surface" onClick={viewing.close} />
            <Caption item={item} />
          </Flex>
          <Box {...BAR} bottom={0} px={2} pt={2} pb="calc({spacing.2} + {spacing.safeBottom})">
            <EditLink item={item} />
            <Box textStyle="tiny" textAlign="center" mb={1}>
              {t('viewer.hold')}
            </Box>
            <ActionBar
              color="surface"
              inAlbum={Boolean(albumId)}
              saves={urlOf(item.full)}
              onAction={(action) => setAsked({ action, ids: [item.id] })}
            />
          </Box>
        </Box>
      </Slides>
      {asked && <ActionSheet {...asked} albumId={albumId} onClose={() => setAsked(undefined)} />}
    </Suspense>
  );
}
