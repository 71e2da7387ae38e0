import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import {
  BothLanguages,
  DataTable,
  Dialog,
  Page,
  RowActions,
  SmallButton,
} from '@krapao/staff/console';
import { cleanTyped } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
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
  const save = useAction(saveCategory);
  const { id, name = { th: '', en: '' }, position = 100 } = category;
  const form = useForm({ defaultValues: { name, position: String(position) } });
  const submit = form.handleSubmit((values) =>
    save
      .mutateAsync({ id, name: values.name, position: Number(cleanTyped(values.position)) })
      .then(onClose),
  );
  return (
    <Dialog
      title={t(id ? 'edit' : 'categories.add')}
      submitLabel={t('save')}
      onSubmit={submit}
      onClose={onClose}
    >
      <FormProvider {...form}>
        <BothLanguages name="name" label={t('product.name')} maxLength={PRODUCT_LIMITS.name} />
        <TextField
          label={t('categories.position')}
          inputMode="numeric"
          hint={t('categories.positionHint')}
          error={form.formState.errors.position && t('categories.positionHint')}
          {...form.register('position', {
            validate: (typed) => /^\d{1,4}$/.test(cleanTyped(typed)),
          })}
        />
      </FormProvider>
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
