import { HoldToSave, useFileUrl } from '@krapao/media/web';
import { Suspense, type CSSProperties, type ReactNode } from 'react';
import type { Item } from '../../contract';

// The thumbnail is in the cache already, so it stands in until the picture arrives.
const WHILE_LOADING = {
  '&:has(.yarl__slide_image_loading)': {
    background: 'var(--thumbnail) center / contain no-repeat',
  },
};

export function SlideFrame({ item, children }: { item: Item; children: ReactNode }): ReactNode {
  const urlOf = useFileUrl();
  const thumbnail = item.thumbnail && `url("${urlOf(item.thumbnail)}")`;
  return (
    // Hidden while texts load, the lightbox would measure itself for ever.
    <Suspense>
      <HoldToSave
        withoutButton
        src={urlOf(item.full)}
        boxSize="full"
        display="flex"
        alignItems="center"
        justifyContent="center"
        // Clear of the bars, which would cover a video's controls.
        py={thumbnail ? 0 : 28}
        css={WHILE_LOADING}
        style={{ '--thumbnail': thumbnail } as CSSProperties}
      >
        {children}
      </HoldToSave>
    </Suspense>
  );
}
