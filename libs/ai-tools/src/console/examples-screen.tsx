import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page, RowActions, SmallButton } from '@krapao/staff/console';
import { useState, type ReactNode } from 'react';
import { listAllExamples, listToolSettings, removeExample, type Example } from '../contract';
import { ExampleDialog } from './example-dialog';
import { useT } from './texts';

export function ExamplesScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const tools = useCall(listToolSettings, {}).data?.tools;
  const remove = useAction(removeExample);
  const [editing, setEditing] = useState<Example | 'new'>();
  const add = (
    <SmallButton variant="primary" onClick={() => setEditing('new')}>
      {t('examples.add')}
    </SmallButton>
  );
  return (
    <Page title={t('examples.title')} description={t('examples.description')} actions={add}>
      <DataTable
        label={t('examples.title')}
        query={useCall(listAllExamples, {})}
        empty={t('none')}
        drawing="idea"
        searchable
        rowKey={({ id }) => id}
        columns={[
          { header: t('examples.name'), text: ({ title }) => title[language] },
          {
            header: t('tool'),
            text: ({ tool }) => tools?.find(({ id }) => id === tool)?.name[language] ?? tool,
          },
          { header: t('examples.topic'), text: ({ topic }) => t(`topics.${topic}`) },
          {
            header: t('actions'),
            align: 'end',
            cell: (example) => (
              <RowActions
                name={example.title[language]}
                onEdit={() => setEditing(example)}
                onDelete={() => remove.mutateAsync({ id: example.id })}
              />
            ),
          },
        ]}
      />
      {editing && tools && (
        <ExampleDialog
          tools={tools}
          example={editing === 'new' ? undefined : editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  );
}
