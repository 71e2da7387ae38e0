import { useAction, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page, RowActions, SmallButton } from '@krapao/staff/console';
import { useState, type ReactNode } from 'react';
import { deleteHelp, listHelpForStaff, type HelpArticle } from '../../contract';
import { useT } from '../texts';
import { HelpDialog } from './help-dialog';

export function HelpScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const articles = useCall(listHelpForStaff, {});
  const remove = useAction(deleteHelp);
  const [editing, setEditing] = useState<Partial<HelpArticle>>();
  const add = (): void => setEditing({ position: (articles.data?.at(-1)?.position ?? 0) + 10 });

  return (
    <Page
      title={t('help.title')}
      description={t('help.description')}
      actions={
        <SmallButton variant="primary" onClick={add}>
          {t('help.add')}
        </SmallButton>
      }
    >
      <DataTable
        label={t('help.title')}
        query={articles}
        empty={t('help.empty')}
        drawing="support"
        searchable
        rowKey={({ id }) => id}
        columns={[
          { header: t('help.position'), text: ({ position }) => String(position) },
          { header: t('question'), text: ({ question }) => question[language] },
          { header: t('help.answer'), text: ({ answer }) => answer[language] },
          {
            header: t('actions'),
            align: 'end',
            cell: (article) => (
              <RowActions
                name={article.question[language]}
                onEdit={() => setEditing(article)}
                onDelete={() => remove.mutateAsync({ id: article.id })}
              />
            ),
          },
        ]}
      />
      {editing && <HelpDialog article={editing} onClose={() => setEditing(undefined)} />}
    </Page>
  );
}
