import { useCall } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { Button, Chips, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { fileThread, listFolders, type ShownThread } from '../../../contract';
import { useChatT } from '../texts';

/** A thread's name and folder. */
export function FilingForm({
  thread,
  onSaved,
}: {
  thread: ShownThread;
  onSaved(): void;
}): ReactNode {
  const t = useChatT();
  const folders = useCall(listFolders, {}).data ?? [];
  const form = useCallForm(fileThread, {
    defaultValues: { title: thread.title, folder: thread.folder ?? '' },
    toInput: ({ title, folder }) => ({ threadId: thread.id, title, folder: folder.trim() || null }),
    onSuccess: onSaved,
  });
  const typed = form.watch('folder');
  return (
    <Form form={form}>
      <TextField label={t('thread.name')} {...form.field('title', { required: true })} />
      <TextField
        label={t('thread.folder')}
        hint={t('thread.folderHint')}
        autoComplete="off"
        {...form.field('folder')}
      />
      {folders.length > 0 && (
        <Chips
          label={t('history.folders')}
          options={folders.map((name) => ({ value: name, label: name }))}
          value={typed}
          onChange={(name) => form.setValue('folder', name === typed ? '' : name)}
        />
      )}
      <Button type="submit">{t('save')}</Button>
    </Form>
  );
}
