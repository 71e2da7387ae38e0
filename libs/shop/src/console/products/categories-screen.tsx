import { Flex } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Confirm, DataTable, Dialog, Page, SmallButton } from '@krapao/staff/console';
import { cleanTyped } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { getStorefront, type Storefront } from '../../contract';
import { deleteCategory, PRODUCT_LIMITS, saveCategory } from '../../contract/staff-catalogue';
import { useT } from '../texts';
import { BothLanguages } from './both-languages';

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
  const [removing, setRemoving] = useState<Category>();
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
              <Flex gap={2} justify="end">
                <SmallButton onClick={() => setEditing(category)}>{t('edit')}</SmallButton>
                <SmallButton variant="plain" color="danger" onClick={() => setRemoving(category)}>
                  {t('remove')}
                </SmallButton>
              </Flex>
            ),
          },
        ]}
      />
      {editing && <CategoryDialog category={editing} onClose={() => setEditing(undefined)} />}
      {removing && (
        <Confirm
          danger
          title={t('remove')}
          submitLabel={t('remove')}
          onSubmit={() => remove.mutateAsync({ id: removing.id })}
          onClose={() => setRemoving(undefined)}
        >
          {t('categories.removeQuestion', { name: removing.name[language] })}
        </Confirm>
      )}
    </Page>
  );
}
