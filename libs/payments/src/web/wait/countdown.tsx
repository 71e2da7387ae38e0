import { Box } from '@chakra-ui/react';
import { serverNow } from '@krapao/api-client';
import { useCountdown } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useT } from '../texts';

export function Countdown({ until }: { until: string }): ReactNode {
  const t = useT();
  const [seconds] = useState(() =>
    Math.max(0, Math.floor((Date.parse(until) - Number(serverNow())) / 1000)),
  );
  const left = useCountdown(seconds);
  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, '0')}`;
  return (
    <Box role="timer" textStyle="figure" color={left < 60 ? 'danger' : 'warning'}>
      {t('wait.left', { time })}
    </Box>
  );
}
