import { Box, Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { Button, ButtonLink, Sheet, showError, showToast, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import {
  formatCardNo,
  NICKNAME_MAX_LENGTH,
  removeReceiver,
  renameReceiver,
  type SavedReceiver,
} from '../../contract';
import { useT } from '../texts';
import { receiveRoute } from '../transfer/receive-link';

export function EntrySheet({
  entry,
  onClose,
}: {
  entry: SavedReceiver;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const { entryId, nickname, name, cardNo } = entry;

  const remove = useAction(removeReceiver);
  const [doing, setDoing] = useState<'rename' | 'remove'>();
  function finish(text: string): void {
    showToast('success', text);
    onClose();
  }
  const form = useCallForm(renameReceiver, {
    defaultValues: { nickname },
    toInput: (values) => ({ entryId, ...values }),
    onSuccess: () => finish(t('notebook.renamed')),
  });

  return (
    <Sheet title={nickname} onClose={onClose}>
      <Box color="muted" mb={4}>
        {name[useLanguage()]} · {formatCardNo(cardNo)}
      </Box>
      {doing === 'rename' && (
        <Form form={form}>
          <TextField
            label={t('notebook.nickname')}
            autoFocus
            maxLength={NICKNAME_MAX_LENGTH}
            {...form.field('nickname', { required: t('notebook.nicknameRequired') })}
          />
          <Button type="submit">{t('notebook.save')}</Button>
        </Form>
      )}
      {doing === 'remove' && (
        <Button
          variant="danger"
          w="full"
          onClick={() =>
            remove.mutateAsync({ entryId }).then(() => finish(t('notebook.removed')), showError)
          }
        >
          {t('notebook.removeNow')}
        </Button>
      )}
      {!doing && (
        <Stack gap={2}>
          <ButtonLink to={receiveRoute(cardNo)}>{t('transfer.title')}</ButtonLink>
          <Button variant="secondary" onClick={() => setDoing('rename')}>
            {t('notebook.rename')}
          </Button>
          <Button variant="plain" color="danger" onClick={() => setDoing('remove')}>
            {t('notebook.remove')}
          </Button>
        </Stack>
      )}
    </Sheet>
  );
}
