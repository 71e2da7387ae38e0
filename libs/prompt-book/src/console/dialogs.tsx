import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { BothLanguages, Dialog } from '@krapao/staff/console';
import { parseWhole } from '@krapao/thai';
import { SelectField } from '@krapao/ui';
import type { ReactNode } from 'react';
import {
  MAX_LENGTHS,
  saveCategory,
  saveLibraryPrompt,
  TOOLS,
  type LibraryCategory,
  type LibraryPrompt,
} from '../contract';
import { useT } from './texts';

const BLANK = { th: '', en: '' };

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
  const form = useCallForm(saveCategory, {
    edits: row,
    defaultValues: { name: row.name ?? BLANK, parentId: String(row.parentId ?? '') },
    toInput: ({ name, parentId }) => ({ id: row.id, name, parentId: parseWhole(parentId) }),
    onSuccess: onClose,
  });
  return (
    <Dialog title={t('categories')} submitLabel={t('save')} form={form} onClose={onClose}>
      <BothLanguages name="name" label={t('name')} maxLength={200} />

      {!row.id && (
        <SelectField label={t('parent')} {...form.field('parentId')}>
          <option value="">{t('top')}</option>
          <CategoryOptions categories={categories.filter(({ parentId }) => parentId === null)} />
        </SelectField>
      )}
    </Dialog>
  );
}

export function PromptDialog({ row, categories, onClose }: EditProps<LibraryPrompt>): ReactNode {
  const t = useT();

  const inner = categories.filter(({ parentId }) => parentId !== null);
  const form = useCallForm(saveLibraryPrompt, {
    edits: row,
    defaultValues: {
      name: BLANK,
      description: BLANK,
      detail: BLANK,
      tool: 'chat',
      ...row,
      categoryId: String(row.categoryId ?? inner[0]?.id),
    },
    toInput: (values) => ({ ...values, categoryId: parseWhole(values.categoryId) }),
    refusals: { categoryId: ['wrong_level'] },
    onSuccess: onClose,
  });
  return (
    <Dialog title={t('prompts')} submitLabel={t('save')} form={form} onClose={onClose}>
      <BothLanguages name="name" label={t('name')} maxLength={MAX_LENGTHS.name} />
      <BothLanguages name="description" label={t('summary')} maxLength={MAX_LENGTHS.description} />
      <BothLanguages name="detail" label={t('detail')} maxLength={MAX_LENGTHS.detail} multiline />

      <SelectField label={t('category')} {...form.field('categoryId')}>
        <CategoryOptions categories={inner} />
      </SelectField>
      <SelectField label={t('useWith')} {...form.field('tool')}>
        {TOOLS.map((value) => (
          <option key={value} value={value}>
            {t(`tool.${value}`)}
          </option>
        ))}
      </SelectField>
    </Dialog>
  );
}
