import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Link, Page, SmallButton, useWhen } from '@krapao/staff/console';
import { type ReactNode, useState } from 'react';
import { listBroadcasts } from '../../contract/broadcasts';
import { figure } from '../figure';
import { useT } from '../texts';
import { ComposeDialog } from './compose-dialog';
import { shownStateOf, StateBadge } from './state-badge';

export function MessagesScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const when = useWhen();
  const [adding, setAdding] = useState(false);
  const add = (
    <SmallButton variant="primary" onClick={() => setAdding(true)}>
      {t('messages.add')}
    </SmallButton>
  );
  return (
    <Page title={t('messages.title')} description={t('messages.description')} actions={add}>
      <DataTable
        label={t('messages.title')}
        query={usePagedCall(listBroadcasts, {})}
        empty={t('messages.empty')}
        drawing="chat"
        exportName="messages"
        rowKey={({ id }) => id}
        columns={[
          {
            header: t('messages.heading'),
            text: ({ title }) => title[language],
            cell: ({ id, title }) => <Link to={`/messages/${id}`}>{title[language]}</Link>,
          },
          {
            header: t('messages.state'),
            text: (message) => t(`messages.states.${shownStateOf(message)}`),
            cell: (message) => <StateBadge message={message} />,
          },
          {
            header: t('messages.sendAt'),
            text: ({ sendAt }) => (sendAt ? when(sendAt) : ''),
            noWrap: true,
          },
          { header: t('messages.sent'), align: 'end', text: ({ sent }) => figure(sent) },
        ]}
      />
      {adding && <ComposeDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}
