import { useAction, useCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import {
  BothLanguages,
  DataTable,
  Dialog,
  Page,
  RowActions,
  SmallButton,
} from '@krapao/staff/console';
import { parseWhole } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { getStorefront, type Storefront } from '../../contract';
import { deleteCategory, PRODUCT_LIMITS, saveCategory } from '../../contract/staff-catalogue';
import { useT } from '../texts';

type Category = Storefront['categories'][number];

function CategoryDialog({
  category,
  onClose,
}: {
  category: Partial<Category>;
  onClose(): void;
}): ReactNode {
  const t = useT();

  const { id, name = { th: '', en: '' }, position = 100 } = category;
  const form = useCallForm(saveCategory, {
    edits: category,
    defaultValues: { name, position: String(position) },
    toInput: (values) => ({ id, name: values.name, position: parseWhole(values.position) }),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={t(id ? 'edit' : 'categories.add')}
      submitLabel={t('save')}
      form={form}
      onClose={onClose}
    >
      <BothLanguages name="name" label={t('product.name')} maxLength={PRODUCT_LIMITS.name} />
      <TextField
        label={t('categories.position')}
        inputMode="numeric"
        hint={t('categories.positionHint')}
        {...form.field('position', { invalid: t('categories.positionHint') })}
      />
    </Dialog>
  );
}

export function CategoriesScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { data, error, refetch } = useCall(getStorefront, {});
  const remove = useAction(deleteCategory);
  const [editing, setEditing] = useState<Partial<Category>>();
  const add = (
    <SmallButton variant="primary" onClick={() => setEditing({})}>
      {t('categories.add')}
    </SmallButton>
  );
  return (
    <Page title={t('categories.title')} actions={add}>
      <DataTable
        label={t('categories.title')}
        query={{ data: data?.categories, error, refetch }}
        empty={t('categories.empty')}
        drawing="folder"
        rowKey={({ id }) => id}
        columns={[
          { header: t('categories.position'), text: ({ position }) => String(position) },
          { header: t('thai'), text: ({ name }) => name.th },
          { header: t('english'), text: ({ name }) => name.en },
          {
            header: t('actions'),
            align: 'end',
            cell: (category) => (
              <RowActions
                name={category.name[language]}
                onEdit={() => setEditing(category)}
                onDelete={() => remove.mutateAsync({ id: category.id })}
              />
            ),
          },
        ]}
      />
      {editing && <CategoryDialog category={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
