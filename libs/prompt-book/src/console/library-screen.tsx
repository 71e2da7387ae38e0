import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page, RowActions, SmallButton } from '@krapao/staff/console';
import { Section } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import {
  getLibrary,
  removeFromLibrary,
  type LibraryCategory,
  type LibraryPrompt,
} from '../contract';
import { CategoryDialog, PromptDialog } from './dialogs';
import { useT } from './texts';

export function LibraryScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { data, error, refetch } = useCall(getLibrary, {});
  const remove = useAction(removeFromLibrary);
  const [prompt, setPrompt] = useState<Partial<LibraryPrompt>>();
  const [category, setCategory] = useState<Partial<LibraryCategory>>();
  const categories = data?.categories ?? [];
  const nameOf = (id: number | null): string =>
    categories.find((one) => one.id === id)?.name[language] ?? '';
  const actions = (
    <>
      <SmallButton onClick={() => setCategory({})}>{t('addCategory')}</SmallButton>
      <SmallButton variant="primary" onClick={() => setPrompt({})}>
        {t('addPrompt')}
      </SmallButton>
    </>
  );

  return (
    <Page title={t('title')} description={t('description')} actions={actions}>
      <DataTable<LibraryPrompt>
        label={t('prompts')}
        query={{ data: data?.prompts, error, refetch }}
        empty={t('empty')}
        searchable
        rowKey={({ id }) => id}
        columns={[
          { header: t('name'), text: ({ name }) => name[language] },
          { header: t('category'), text: ({ categoryId }) => nameOf(categoryId) },
          { header: t('useWith'), text: ({ tool }) => t(`tool.${tool}`) },
          { header: t('uses'), align: 'end', text: ({ uses }) => String(uses) },
          {
            header: t('actions'),
            align: 'end',
            cell: (row) => (
              <RowActions
                name={row.name[language]}
                onEdit={() => setPrompt(row)}
                onDelete={() => remove.mutateAsync({ kind: 'prompt', id: row.id })}
              />
            ),
          },
        ]}
      />
      <Section title={t('categories')}>
        <DataTable<LibraryCategory>
          label={t('categories')}
          query={{ data: data?.categories, error, refetch }}
          empty={t('empty')}
          rowKey={({ id }) => id}
          columns={[
            { header: t('name'), text: ({ name }) => name[language] },
            { header: t('parent'), text: ({ parentId }) => nameOf(parentId) },
            {
              header: t('actions'),
              align: 'end',
              cell: (row) => (
                <RowActions
                  name={row.name[language]}
                  onEdit={() => setCategory(row)}
                  onDelete={() => remove.mutateAsync({ kind: 'category', id: row.id })}
                />
              ),
            },
          ]}
        />
      </Section>
      {prompt && (
        <PromptDialog row={prompt} categories={categories} onClose={() => setPrompt(undefined)} />
      )}
      {category && (
        <CategoryDialog
          row={category}
          categories={categories}
          onClose={() => setCategory(undefined)}
        />
      )}
    </Page>
  );
}
