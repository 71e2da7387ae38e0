import { Box, Stack } from '@chakra-ui/react';
import { useErrorText } from '@krapao/i18n';
import { Button, DetailList, Notice, Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSync, type SyncOutcome } from '../store';
import { useT } from '../texts';
import { AddPhotosButton } from './add-photos-button';

export function SyncIntro({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  return (
    <Sheet title={t('sync.title')} onClose={onClose}>
      <Stack gap={3}>
        <p>{t('sync.intro')}</p>
        <Box textStyle="small" color="muted">
          {t('sync.copies')}
        </Box>
        <AddPhotosButton label={t('sync.choose')} onChosen={onClose} />
      </Stack>
    </Sheet>
  );
}

function RefusedFile({ name, error }: SyncOutcome['refused'][number]): ReactNode {
  return (
    <Box as="li" textStyle="small">
      <Box textStyle="strong" truncate>
        {name}
      </Box>
      <Box color="muted">{useErrorText(error)}</Box>
    </Box>
  );
}

export function SyncResult({ outcome }: { outcome: SyncOutcome }): ReactNode {
  const t = useT();
  const { added, earlier, duplicates, left, refused, error } = outcome;
  const close = (): void => useSync.setState({ outcome: undefined });
  const ifAny = (count: number): string | undefined => (count > 0 ? String(count) : undefined);
  return (
    <Sheet title={t(error || left > 0 ? 'sync.stopped' : 'sync.finished')} onClose={close}>
      <Stack gap={4}>
        <Notice tone="danger">{useErrorText(error)}</Notice>
        <DetailList
          rows={[
            { label: t('sync.added'), value: String(added) },
            { label: t('sync.earlier'), value: ifAny(earlier) },
            { label: t('sync.duplicates'), value: ifAny(duplicates) },
            { label: t('sync.left'), value: ifAny(left) },
            { label: t('sync.refused'), value: ifAny(refused.length) },
          ]}
        />
        {refused.length > 0 && (
          <Stack as="ul" gap={2}>
            {refused.map((file, index) => (
              <RefusedFile key={index} {...file} />
            ))}
          </Stack>
        )}
        <Button onClick={close}>{t('ok')}</Button>
      </Stack>
    </Sheet>
  );
}
