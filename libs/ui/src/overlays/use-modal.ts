import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';
import { catchBack } from './catch-back';

/**
 * Gives the focus and the phone's Back to the element that takes the ref, and shuts the page off.
 * Not a <dialog>: its top layer would cover the toast and the overlays.
 */
export function useModal(onBack?: () => void): RefObject<HTMLDivElement | null> {
  const dialog = useRef<HTMLDivElement>(null);
  const back = useEffectEvent(() => onBack?.());
  useEffect(() => catchBack(() => back()), []);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const page = document.getElementById('root');
    page?.toggleAttribute('inert', true);
    dialog.current?.focus();
    return () => {
      page?.toggleAttribute('inert', false);
      opener?.focus();
    };
  }, []);
  return dialog;
}
