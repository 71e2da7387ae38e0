import { type RefObject, useEffect, useRef } from 'react';

/** For a line that scrolls sideways. Its child at `index` is centred if it is not wholly in sight. */
export function useKeptInSight(index: number): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const line = ref.current;
    const child = line?.children[index];
    if (!line || !(child instanceof HTMLElement)) return;
    const room = line.clientWidth - child.offsetWidth;
    const left = child.offsetLeft - line.scrollLeft;
    if (left < 0 || left > room) line.scrollLeft = child.offsetLeft - room / 2;
  }, [index]);
  return ref;
}
