import { Stack } from '@chakra-ui/react';
import { dropItems, useAction } from '@krapao/api-client';
import { Button, Notice, Sheet, showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { deleteItems, listItems, removeFromAlbum } from '../../contract';
import { useT } from '../texts';
import { AiCopiesNote } from './ai-copies-note';
import type { ActionSheetProps } from './sheet-props';

export function DeleteSheet({ ids, onClose, onDone }: ActionSheetProps): ReactNode {
  const t = useT();
  const { mutateAsync, isPending } = useAction(deleteItems);
  const confirm = (): void =>
    void mutateAsync({ ids }).then(() => {
      const gone = new Set(ids);
      dropItems(listItems, ({ id }) => gone.has(id));
      onDone(t('delete.done'));
    }, showError);
  return (
    <Sheet title={t('delete.title', { count: ids.length })} onClose={onClose}>
      <Stack gap={3}>
        <Notice tone="warning">{t('delete.warning')}</Notice>
        <AiCopiesNote />
        <Button variant="danger" disabled={isPending} onClick={confirm}>
          {t('delete.confirm')}
        </Button>
        <Button variant="plain" onClick={onClose}>
          {t('cancel')}
        </Button>
      </Stack>
    </Sheet>
  );
}

export function RemoveSheet({ ids, albumId = '', onClose, onDone }: ActionSheetProps): ReactNode {
  const t = useT();
  const { mutateAsync, isPending } = useAction(removeFromAlbum);
  const confirm = (): void =>
    void mutateAsync({ albumId, ids }).then(() => {
      const gone = new Set(ids);
      dropItems(listItems, ({ id }, { within }) => within?.key === albumId && gone.has(id));
      onDone(t('remove.done'));
    }, showError);
  return (
    <Sheet title={t('remove.title', { count: ids.length })} onClose={onClose}>
      <Stack gap={3}>
        <p>{t('remove.text')}</p>
        <Button disabled={isPending} onClick={confirm}>
          {t('remove.confirm')}
        </Button>
      </Stack>
    </Sheet>
  );
}
