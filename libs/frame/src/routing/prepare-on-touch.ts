import { useEffect, useEffectEvent } from 'react';
import { useRoutePreparer } from '../loading/use-prepared';

/** A finger rests on a link for about a tenth of a second before that counts as a tap. */
export function PrepareOnTouch(): null {
  const prepare = useRoutePreparer();
  const onTouch = useEffectEvent(({ target }: PointerEvent) => {
    const link = target instanceof Element && target.closest('a')?.getAttribute('href');
    if (link) void prepare(link);
  });
  useEffect(() => {
    const listener = (event: PointerEvent): void => onTouch(event);
    addEventListener('pointerdown', listener, { passive: true });
    return () => removeEventListener('pointerdown', listener);
  }, []);
  return null;
}
