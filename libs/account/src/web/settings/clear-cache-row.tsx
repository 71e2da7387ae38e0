import { Stack } from '@chakra-ui/react';
import type { AppLink } from '@krapao/protocol';
import { Button, ListRow, Sheet, showToast, useFilter } from '@krapao/ui';
import { Eraser } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useT } from '../texts';
import { clearCache } from './clear-cache';

function clearAndRestart(): void {
  clearCache();
  // Only a new page empties what the stores and queries hold in memory.
  location.replace('/other?cache=cleared' satisfies AppLink);
}

export function ClearCacheRow(): ReactNode {
  const t = useT();
  const [asking, setAsking] = useState(false);
  const [cleared, setCleared] = useFilter('cache', ['cleared']);

  const announce = useEffectEvent(() => {
    showToast('success', t('cache.done'));
    setCleared(undefined);
  });
  useEffect(() => {
    if (cleared) announce();
  }, [cleared]);

  return (
    <>
      <ListRow icon={Eraser} title={t('cache.title')} onClick={() => setAsking(true)} />
      {asking && (
        <Sheet title={t('cache.title')} onClose={() => setAsking(false)}>
          <Stack gap={4}>
            <p>{t('cache.text')}</p>
            <Button onClick={clearAndRestart}>{t('cache.action')}</Button>
          </Stack>
        </Sheet>
      )}
    </>
  );
}
