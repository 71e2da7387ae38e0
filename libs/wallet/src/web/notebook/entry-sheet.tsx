import { Box, chakra, Stack } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Button, ButtonLink, Sheet, showError, showToast, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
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
  const rename = useAction(renameReceiver);
  const remove = useAction(removeReceiver);
  const [doing, setDoing] = useState<'rename' | 'remove'>();
  const { register, handleSubmit, formState } = useForm({ defaultValues: { nickname } });

  const finish = (work: Promise<unknown>, text: string): Promise<void> =>
    work.then(() => {
      showToast('success', text);
      onClose();
    }, showError);
  const save = handleSubmit((fields) =>
    finish(rename.mutateAsync({ entryId, ...fields }), t('notebook.renamed')),
  );

  return (
    <Sheet title={nickname} onClose={onClose}>
      <Box color="muted" mb={4}>
        {name[useLanguage()]} · {formatCardNo(cardNo)}
      </Box>
      {doing === 'rename' && (
        <chakra.form onSubmit={save} noValidate display="grid" gap={4}>
          <TextField
            label={t('notebook.nickname')}
            autoFocus
            maxLength={NICKNAME_MAX_LENGTH}
            error={formState.errors.nickname && t('notebook.nicknameRequired')}
            {...register('nickname', { validate: (typed) => typed.trim() !== '' })}
          />
          <Button type="submit">{t('notebook.save')}</Button>
        </chakra.form>
      )}
      {doing === 'remove' && (
        <Button
          variant="danger"
          w="full"
          onClick={() => finish(remove.mutateAsync({ entryId }), t('notebook.removed'))}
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
