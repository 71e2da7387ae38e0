import { useLayoutEffect, useMemo, useRef, useState } from 'react';

const AT_END_PX = 8;

export interface Follow {
  /** The page stays at its end as it grows. */
  isFollowing: boolean;
  toEnd(): void;
  letGo(): void;
}

/**
 * Keeps a thread's end in view. Any scrolling up lets go, however little, and only coming back
 * to the end or sending a question takes hold again.
 */
export function useFollow(threadId: string | undefined): Follow {
  const [isFollowing, setIsFollowing] = useState(true);
  // The observer must know within the frame, before React has rendered.
  const holds = useRef(true);

  const controls = useMemo(() => {
    function hold(isHeld: boolean): void {
      holds.current = isHeld;
      setIsFollowing(isHeld);
    }
    function toEnd(): void {
      hold(true);
      scrollTo(0, document.documentElement.scrollHeight);
    }
    return { hold, toEnd, letGo: () => hold(false) };
  }, []);

  useLayoutEffect(() => {
    if (!threadId) return void scrollTo(0, 0);
    const page = document.documentElement;
    let last = { top: 0, height: 0 };
    const note = (): void => void (last = { top: scrollY, height: page.scrollHeight });

    function onScroll(): void {
      const bottom = scrollY + innerHeight + AT_END_PX;
      // A page that shrinks moves up too, but stays at its end.
      if (scrollY < last.top && bottom < Math.min(last.height, page.scrollHeight))
        controls.hold(false);
      else if (scrollY > last.top && bottom >= page.scrollHeight) controls.hold(true);
      note();
    }
    function onResize(): void {
      if (holds.current) scrollTo(0, page.scrollHeight);
      note();
    }

    controls.toEnd();
    const observer = 'ResizeObserver' in window ? new ResizeObserver(onResize) : undefined;
    observer?.observe(document.querySelector('main') ?? page);
    addEventListener('scroll', onScroll, { passive: true });
    addEventListener('resize', onResize);
    return () => {
      observer?.disconnect();
      removeEventListener('scroll', onScroll);
      removeEventListener('resize', onResize);
    };
  }, [threadId, controls]);

  return { isFollowing, toEnd: controls.toEnd, letGo: controls.letGo };
}
