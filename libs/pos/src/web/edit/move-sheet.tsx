import { Box, Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { Button, Notice, Sheet } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { formatPosition, moveStore, parsePosition, type StoreView } from '../../contract';
import { useT } from '../texts';
import { PositionField } from './position-field';

export function MoveSheet({ store, onClose }: { store: StoreView; onClose(): void }): ReactNode {
  const t = useT();
  const move = useAction(moveStore);
  const [typed, setTyped] = useState(formatPosition(store.position));
  const [tried, setTried] = useState(false);
  const position = parsePosition(typed);

  function save(): void {
    setTried(true);
    if (position) move.mutate({ storeId: store.storeId, position }, { onSuccess: onClose });
  }
  return (
    <Sheet title={t('about.move')} onClose={onClose}>
      <Stack gap={4}>
        <Box color="muted">{t('about.area', { metres: store.areaMetres })}</Box>
        <PositionField value={typed} invalid={tried && !position} onChange={setTyped} />
        <Notice tone="danger">{useErrorText(move.error)}</Notice>
        <Button onClick={save}>{t('save')}</Button>
      </Stack>
    </Sheet>
  );
}
