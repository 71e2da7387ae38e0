import { Flex } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Confirm, DataTable, Page, SmallButton } from '@krapao/staff/console';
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
  const [removing, setRemoving] = useState<Example>();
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
              <Flex gap={2} justify="end">
                <SmallButton onClick={() => setEditing(example)}>{t('edit')}</SmallButton>
                <SmallButton onClick={() => setRemoving(example)}>
                  {t('examples.remove')}
                </SmallButton>
              </Flex>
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
      {removing && (
        <Confirm
          title={removing.title[language]}
          submitLabel={t('examples.remove')}
          danger
          onSubmit={() => remove.mutateAsync({ id: removing.id })}
          onClose={() => setRemoving(undefined)}
        >
          {t('examples.removeText')}
        </Confirm>
      )}
    </Page>
  );
}
