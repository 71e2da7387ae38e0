import { useFileUrl } from '@krapao/media/web';
import { useMemo, type ComponentType, type ReactNode } from 'react';
import { Lightbox, type Slide } from 'yet-another-react-lightbox';
import Video from 'yet-another-react-lightbox/plugins/video';
import Zoom from 'yet-another-react-lightbox/plugins/zoom';
import 'yet-another-react-lightbox/styles.css';
import type { Item } from '../../contract';
import { useT } from '../texts';

// Under our sheets and toasts.
const STYLES = { root: { '--yarl__portal_zindex': 15 } };
const NO_ARROWS = { buttonPrev: () => null, buttonNext: () => null };

declare module 'yet-another-react-lightbox' {
  interface GenericSlide {
    item: Item;
  }
}

export interface SlidesProps {
  items: Item[];
  index: number;
  /** Goes around each picture or video. */
  Frame: ComponentType<{ item: Item; children: ReactNode }>;
  onView(index: number): void;
  onTap(): void;
  onClose(): void;
  /** Over the picture. */
  children: ReactNode;
}

/** Swipe for the next, pinch or tap twice to zoom, pull down to close. */
export function Slides(props: SlidesProps): ReactNode {
  const { items, index, Frame, onView, onTap, onClose, children } = props;
  const t = useT();
  const origin = useFileUrl()('');
  const alt = t('viewer.photo');
  const slides = useMemo(
    () =>
      items.map((item): Slide => {
        const { width, height } = item;
        const src = origin + item.full;
        return item.thumbnail
          ? { item, width, height, src, alt }
          : { item, width, height, type: 'video', sources: [{ src, type: '' }] };
      }),
    [items, origin, alt],
  );

  return (
    <Lightbox
      open
      close={onClose}
      slides={slides}
      index={index}
      on={{ view: (shown) => onView(shown.index), click: onTap }}
      plugins={[Video, Zoom]}
      carousel={{ finite: true, preload: 1, padding: 0, spacing: 16 }}
      controller={{ closeOnPullDown: true }}
      zoom={{ maxZoomPixelRatio: 4 }}
      video={{ preload: 'metadata' }}
      toolbar={{ buttons: [] }}
      styles={STYLES}
      labels={{
        Lightbox: t('viewer.title'),
        'Photo gallery': t('title'),
        Previous: t('viewer.previous'),
        Next: t('viewer.next'),
        Slide: alt,
        Carousel: t('viewer.title'),
        '{index} of {total}': t('viewer.position'),
      }}
      render={{
        controls: () => children,
        buttonZoom: () => null,
        slideContainer: (shown) => <Frame item={shown.slide.item}>{shown.children}</Frame>,
        ...(matchMedia('(hover: none)').matches && NO_ARROWS),
      }}
    />
  );
}
