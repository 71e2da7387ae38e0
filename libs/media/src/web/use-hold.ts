import { useEffect, useEffectEvent, useState, type DOMAttributes } from 'react';

const TICK_MS = 50;
// A resting finger wanders. Further than this it is a swipe or a pan.
const SLOP_PX = 12;

interface Hold {
  /** From 0 to 1, while held. */
  progress: number;
  handlers: DOMAttributes<HTMLElement>;
}

export function useHold(holdMs: number, onHeld: () => void): Hold {
  const [start, setStart] = useState<{ x: number; y: number }>();
  const [progress, setProgress] = useState(0);
  const held = useEffectEvent(onHeld);

  useEffect(() => {
    if (!start) return undefined;
    const since = Date.now();
    const release = (): void => setStart(undefined);
    const timer = setInterval(() => {
      const share = (Date.now() - since) / holdMs;
      if (share < 1) return setProgress(share);
      clearInterval(timer);
      release();
      held();
    }, TICK_MS);
    // On the window, since a slider or a viewer around the picture may capture the pointer.
    const onMove = ({ clientX, clientY }: PointerEvent): void => {
      if (Math.hypot(clientX - start.x, clientY - start.y) > SLOP_PX) release();
    };
    const ends = ['pointerup', 'pointercancel', 'pointerdown'] as const;
    addEventListener('pointermove', onMove, true);
    for (const end of ends) addEventListener(end, release, true);
    return () => {
      clearInterval(timer);
      setProgress(0);
      removeEventListener('pointermove', onMove, true);
      for (const end of ends) removeEventListener(end, release, true);
    };
  }, [start, holdMs]);

  return {
    progress,
    handlers: {
      onPointerDown({ isPrimary, button, clientX: x, clientY: y }) {
        if (isPrimary && button === 0) setStart({ x, y });
      },
      // Android's menu would end the hold. iOS sends no such event, and offers its own way to save.
      onContextMenu(event) {
        if (start) event.preventDefault();
      },
    },
  };
}
