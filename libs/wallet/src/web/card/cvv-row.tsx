import { Box } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { ListRow, PinSheet, useCountdown } from '@krapao/ui';
import { Eye, EyeOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { revealCvv } from '../../contract';
import { useT } from '../texts';

const SHOWN_SECONDS = 60;

function ShownCvv({ cvv, onHide }: { cvv: string; onHide(): void }): ReactNode {
  const t = useT();
  const seconds = useCountdown(SHOWN_SECONDS);
  useEffect(() => {
    if (seconds === 0) onHide();
  }, [seconds, onHide]);

  const digits = (
    <Box as="span" textStyle="title" letterSpacing="0.2em">
      {cvv}
    </Box>
  );
  return (
    <ListRow
      icon={EyeOff}
      title="CVV"
      subtitle={t('card.cvvHides', { seconds })}
      end={digits}
      onClick={onHide}
    />
  );
}

export function CvvRow(): ReactNode {
  const t = useT();
  const { data, error, mutateAsync, reset } = useAction(revealCvv);
  const [asking, setAsking] = useState(false);
  if (data) return <ShownCvv cvv={data.cvv} onHide={reset} />;

  function ask(): void {
    reset();
    setAsking(true);
  }

  return (
    <>
      <ListRow icon={Eye} title={t('card.showCvv')} onClick={ask} />
      {asking && (
        <PinSheet
          purpose={t('card.showCvv')}
          error={error}
          onPin={(pinCode) => mutateAsync({ pinCode }).then(() => setAsking(false))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
