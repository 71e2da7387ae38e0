import { useCall } from '@krapao/api-client';
import { ButtonLink, EmptyState, Loaded, Screen } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { listSavedReceivers, type SavedReceiver } from '../../contract';
import { useT } from '../texts';
import { EntrySheet } from './entry-sheet';
import { NotebookList } from './notebook-list';

export function NotebookScreen(): ReactNode {
  const t = useT();
  const [opened, setOpened] = useState<SavedReceiver>();
  const add = <ButtonLink to="/add_book_account">{t('notebook.add')}</ButtonLink>;
  return (
    <Screen title={t('notebook.title')} footer={add}>
      <Loaded query={useCall(listSavedReceivers, {})}>
        {(entries) =>
          entries.length === 0 ? (
            <EmptyState
              drawing="contacts"
              title={t('notebook.empty')}
              text={t('notebook.emptyText')}
            />
          ) : (
            <NotebookList entries={entries} onPick={setOpened} />
          )
        }
      </Loaded>
      {opened && <EntrySheet entry={opened} onClose={() => setOpened(undefined)} />}
    </Screen>
  );
}
