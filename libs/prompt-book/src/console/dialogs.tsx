import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { BothLanguages, Dialog } from '@krapao/staff/console';
import { SelectField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import {
  MAX_LENGTHS,
  saveCategory,
  saveLibraryPrompt,
  TOOLS,
  type LibraryCategory,
  type LibraryPrompt,
} from '../contract';
import { useT } from './texts';

interface EditProps<Row> {
  row: Partial<Row>;
  categories: LibraryCategory[];
  onClose(): void;
}

function CategoryOptions({ categories }: { categories: LibraryCategory[] }): ReactNode {
  const language = useLanguage();
  return categories.map(({ id, name }) => (
    <option key={id} value={id}>
      {name[language]}
    </option>
  ));
}

export function CategoryDialog({
  row,
  categories,
  onClose,
}: EditProps<LibraryCategory>): ReactNode {
  const t = useT();
  const save = useAction(saveCategory);
  const form = useForm<LibraryCategory>({ defaultValues: { parentId: null, ...row } });
  const submit = form.handleSubmit((edited) => save.mutateAsync(edited).then(onClose));
  return (
    <Dialog title={t('categories')} submitLabel={t('save')} onSubmit={submit} onClose={onClose}>
      <FormProvider {...form}>
        <BothLanguages name="name" label={t('name')} maxLength={200} />
      </FormProvider>
      {!row.id && (
        <SelectField
          label={t('parent')}
          {...form.register('parentId', { setValueAs: (id) => Number(id) || null })}
        >
          <option value="">{t('top')}</option>
          <CategoryOptions categories={categories.filter(({ parentId }) => parentId === null)} />
        </SelectField>
      )}
    </Dialog>
  );
}

export function PromptDialog({ row, categories, onClose }: EditProps<LibraryPrompt>): ReactNode {
  const t = useT();
  const save = useAction(saveLibraryPrompt);
  const inner = categories.filter(({ parentId }) => parentId !== null);
  const form = useForm<LibraryPrompt>({
    defaultValues: { categoryId: inner[0]?.id, tool: 'chat', ...row },
  });
  const submit = form.handleSubmit((edited) => save.mutateAsync(edited).then(onClose));
  return (
    <Dialog title={t('prompts')} submitLabel={t('save')} onSubmit={submit} onClose={onClose}>
      <FormProvider {...form}>
        <BothLanguages name="name" label={t('name')} maxLength={MAX_LENGTHS.name} />
        <BothLanguages
          name="description"
          label={t('summary')}
          maxLength={MAX_LENGTHS.description}
        />
        <BothLanguages name="detail" label={t('detail')} maxLength={MAX_LENGTHS.detail} multiline />
      </FormProvider>
      <SelectField label={t('category')} {...form.register('categoryId', { setValueAs: Number })}>
        <CategoryOptions categories={inner} />
      </SelectField>
      <SelectField label={t('useWith')} {...form.register('tool')}>
        {TOOLS.map((value) => (
          <option key={value} value={value}>
            {t(`tool.${value}`)}
          </option>
        ))}
      </SelectField>
    </Dialog>
  );
}
