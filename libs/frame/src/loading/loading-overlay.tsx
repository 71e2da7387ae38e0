import { Flex } from '@chakra-ui/react';
import { useInFlight, useJustChanged } from '@krapao/api-client';
import { Spinner } from '@krapao/ui';
import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useT } from '../texts';

// A quick reply comes before the overlay does, so that it never flickers.
const DELAY_MS = 150;

function Veil(): ReactNode {
  const t = useT();
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  if (!due) return null;
  return createPortal(
    <Flex
      role="progressbar"
      aria-label={t('loading')}
      aria-live="polite"
      position="fixed"
      inset={0}
      zIndex="loading"
      align="center"
      justify="center"
      bg="veil"
      animation="fade-in 0.2s"
    >
      <Spinner />
    </Flex>,
    document.body,
  );
}

export function LoadingOverlay(): ReactNode {
  const justChanged = useJustChanged();
  return (
    <>
      {useInFlight() > 0 && <Veil />}
      {/* Unseen, it takes the second half of a double tap. */}
      {justChanged &&
        createPortal(<Flex position="fixed" inset={0} zIndex="loading" />, document.body)}
    </>
  );
}
