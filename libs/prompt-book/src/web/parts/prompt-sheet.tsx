import { useCall } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import {
  Button,
  Loaded,
  SelectField,
  Sheet,
  showToast,
  TextAreaField,
  TextField,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import { getShelves, savePrompt, TOOLS, type Folder, type Tool } from '../../contract';
import { useT } from '../texts';

export interface PromptDraft {
  /** Set where an own prompt is being changed. */
  id?: number;
  folderId?: number;
  name?: string;
  description?: string;
  detail?: string;
  tool?: Tool;
}

interface PromptSheetProps {
  title: string;
  draft: PromptDraft;
  onClose(): void;
}

function PromptForm({
  draft,
  folders,
  onClose,
}: PromptSheetProps & { folders: Folder[] }): ReactNode {
  const t = useT();

  const {
    id,
    folderId = folders[0]?.id,
    name = '',
    description = '',
    detail = '',
    tool = 'chat',
  } = draft;
  const form = useCallForm(savePrompt, {
    defaultValues: {
      folderId: String(folderId ?? ''),
      folderName: '',
      name,
      description,
      detail,
      tool,
    },
    keeps: ['folderId', 'folderName', 'name', 'description', 'detail', 'tool'],
    toInput: ({ folderId, folderName, ...content }) => ({
      ...content,
      id,
      folder: Number(folderId) || folderName,
    }),
    refusals: { name: ['prompt_name_exists'], folderName: ['folder_name_exists'] },
    onSuccess() {
      showToast('success', t('prompt.saved'));
      onClose();
    },
  });
  return (
    <Form form={form} gap={3}>
      <TextField label={t('prompt.name')} {...form.field('name')} />
      <TextAreaField label={t('prompt.detail')} rows={5} {...form.field('detail')} />
      <TextField label={t('prompt.description')} {...form.field('description')} />
      <SelectField label={t('prompt.tool')} {...form.field('tool')}>
        {TOOLS.map((value) => (
          <option key={value} value={value}>
            {t(`tool.${value}`)}
          </option>
        ))}
      </SelectField>
      <SelectField label={t('folders.label')} {...form.field('folderId')}>
        {folders.map((folder) => (
          <option key={folder.id} value={folder.id}>
            {folder.name}
          </option>
        ))}
        <option value="">{t('folders.new')}</option>
      </SelectField>
      {!form.watch('folderId') && (
        <TextField label={t('folders.name')} {...form.field('folderName', { at: 'folder' })} />
      )}
      <Button type="submit" disabled={form.isSending}>
        {t('save')}
      </Button>
    </Form>
  );
}

export function PromptSheet(props: PromptSheetProps): ReactNode {
  return (
    <Sheet title={props.title} onClose={props.onClose}>
      <Loaded query={useCall(getShelves, {})}>
        {({ folders }) => <PromptForm {...props} folders={folders} />}
      </Loaded>
    </Sheet>
  );
}
