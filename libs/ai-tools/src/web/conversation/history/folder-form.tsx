import { request } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { Button, showError, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { renameFolder } from '../../../contract';
import { useChatT } from '../texts';

interface FolderFormProps {
  folder: string;
  /** With its new name, unless it was removed. */
  onChanged(name?: string): void;
}

export function FolderForm({ folder, onChanged }: FolderFormProps): ReactNode {
  const t = useChatT();
  const form = useCallForm(renameFolder, {
    defaultValues: { to: folder },
    toInput: ({ to }) => ({ folder, to }),
    refusals: { to: ['folder_exists'] },
    onSuccess: (_, { to }) => onChanged(to.trim().replace(/\s+/g, ' ')),
  });
  const remove = (): Promise<void> =>
    request(renameFolder, { folder, to: null }).then(() => onChanged(), showError);
  return (
    <Form form={form}>
      <TextField label={t('folder.name')} {...form.field('to', { required: true })} />
      <Button type="submit">{t('save')}</Button>
      <Button variant="plain" color="danger" onClick={remove}>
        {t('folder.remove')}
      </Button>
    </Form>
  );
}
