import { useCall } from '@krapao/api-client';
import { ButtonLink, EmptyState, Loaded, Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listSavedReceivers } from '../../contract';
import { useT } from '../texts';
import { NotebookList } from './notebook-list';

export function PickSheet({
  onPick,
  onClose,
}: {
  onPick(cardNo: string): void;
  onClose(): void;
}): ReactNode {
  const t = useT();
  return (
    <Sheet title={t('notebook.title')} onClose={onClose}>
      <Loaded query={useCall(listSavedReceivers, {})}>
        {(entries) =>
          entries.length === 0 ? (
            <EmptyState
              drawing="contacts"
              title={t('notebook.empty')}
              text={t('notebook.emptyText')}
            >
              <ButtonLink to="/add_book_account">{t('notebook.add')}</ButtonLink>
            </EmptyState>
          ) : (
            <NotebookList
              entries={entries}
              onPick={({ cardNo }) => {
                onClose();
                onPick(cardNo);
              }}
            />
          )
        }
      </Loaded>
    </Sheet>
  );
}
