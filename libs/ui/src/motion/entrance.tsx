import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type * as Features from './features';

const STARTS = { rise: 'translateY(16px)', pop: 'scale(0.6)' };

// No screen waits for the animations. Until they arrive, or if they never do, things just appear.
let motion: typeof Features | undefined;
if ('animate' in Element.prototype) {
  import('./features').then(
    (features) => (motion = features),
    () => undefined,
  );
}

export function Entrance({
  kind,
  children,
}: {
  kind: keyof typeof STARTS;
  children: ReactNode;
}): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!motion || !box.current || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const playing = motion.animate(
      box.current,
      { transform: [STARTS[kind], 'none'] },
      { type: motion.spring, duration: 0.3, bounce: kind === 'pop' ? 0.5 : 0 },
    );
    return () => playing.cancel();
  }, [kind]);
  return <div ref={box}>{children}</div>;
}
