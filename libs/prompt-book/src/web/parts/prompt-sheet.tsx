import { chakra } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { errorText } from '@krapao/i18n';
import {
  Button,
  Loaded,
  SelectField,
  Sheet,
  showError,
  showToast,
  TextAreaField,
  TextField,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import {
  bookErrors,
  getShelves,
  MAX_LENGTHS,
  savePrompt,
  TOOLS,
  type Folder,
  type Tool,
} from '../../contract';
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
  const save = useAction(savePrompt);
  const {
    id,
    folderId = folders[0]?.id,
    name = '',
    description = '',
    detail = '',
    tool = 'chat',
  } = draft;
  const { register, handleSubmit, setError, watch, formState } = useForm({
    defaultValues: {
      folder: String(folderId ?? ''),
      folderName: '',
      name,
      description,
      detail,
      tool,
    },
    shouldUnregister: true,
  });
  const rules = (max: number, isRequired = true): object => ({
    maxLength: { value: max, message: t('tooLong', { max }) },
    validate: (text: string) => !isRequired || text.trim() !== '' || t('required'),
  });

  const submit = handleSubmit(async ({ folder, folderName, ...content }) => {
    try {
      await save.mutateAsync({ ...content, id, folder: Number(folder) || folderName });
      showToast('success', t('prompt.saved'));
      onClose();
    } catch (error) {
      const field = bookErrors.is(error, 'prompt_name_exists')
        ? 'name'
        : bookErrors.is(error, 'folder_name_exists') && 'folderName';
      if (field) setError(field, { message: await errorText(error) }, { shouldFocus: true });
      else await showError(error);
    }
  });

  const { errors } = formState;
  return (
    <chakra.form onSubmit={submit} noValidate display="grid" gap={3}>
      <TextField
        label={t('prompt.name')}
        error={errors.name?.message}
        {...register('name', rules(MAX_LENGTHS.name))}
      />
      <TextAreaField
        label={t('prompt.detail')}
        rows={5}
        error={errors.detail?.message}
        {...register('detail', rules(MAX_LENGTHS.detail))}
      />
      <TextField
        label={t('prompt.description')}
        error={errors.description?.message}
        {...register('description', rules(MAX_LENGTHS.description, false))}
      />
      <SelectField label={t('prompt.tool')} {...register('tool')}>
        {TOOLS.map((value) => (
          <option key={value} value={value}>
            {t(`tool.${value}`)}
          </option>
        ))}
      </SelectField>
      <SelectField label={t('folders.label')} {...register('folder')}>
        {folders.map((folder) => (
          <option key={folder.id} value={folder.id}>
            {folder.name}
          </option>
        ))}
        <option value="">{t('folders.new')}</option>
      </SelectField>
      {!watch('folder', String(folderId ?? '')) && (
        <TextField
          label={t('folders.name')}
          error={errors.folderName?.message}
          {...register('folderName', rules(MAX_LENGTHS.name))}
        />
      )}
      <Button type="submit" disabled={formState.isSubmitting}>
        {t('save')}
      </Button>
    </chakra.form>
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
