import { Box } from '@chakra-ui/react';
import { useEffect, useRef, type ReactNode } from 'react';

/** It shows its source until KaTeX has loaded, and for good if that fails or the source is unfinished. */
export function Formula({ source, isBlock }: { source: string; isBlock: boolean }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const into = box.current;
    if (!into) return;
    let isCurrent = true;
    into.textContent = source;
    import('./typeset')
      .then(({ typeset }) => isCurrent && typeset(source, into, isBlock))
      .catch(() => isCurrent && (into.textContent = source));
    return () => void (isCurrent = false);
  }, [source, isBlock]);
  return isBlock ? (
    <Box ref={box} overflowX="auto" overflowY="hidden" tabIndex={0} />
  ) : (
    <Box ref={box} as="span" />
  );
}
