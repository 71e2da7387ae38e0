import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { ListRow, Panel, showError, useNavigate } from '@krapao/ui';
import { Copy, FolderPlus, Pencil, Share2, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { deletePrompt, sharePrompt, type Prompt } from '../../contract';
import { shelfRoute } from '../links';
import { DeleteSheet } from '../parts/delete-sheet';
import { PromptSheet } from '../parts/prompt-sheet';
import { useT } from '../texts';
import { ShareSheet } from './share-sheet';

export function PromptActions({ prompt, onCopy }: { prompt: Prompt; onCopy(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const remove = useAction(deletePrompt);
  const sharing = useAction(sharePrompt);
  const [sheet, setSheet] = useState<'write' | 'share' | 'delete'>();
  const close = (): void => setSheet(undefined);
  const { own, tool } = prompt;
  const name = prompt.name[language];
  const description = prompt.description[language];
  const detail = prompt.detail[language];
  const writeTitle = t(own ? 'prompt.edit' : 'prompt.keep');

  async function setShared(shared: boolean): Promise<void> {
    try {
      if (own) await sharing.mutateAsync({ id: own.id, shared });
      setSheet(shared ? 'share' : undefined);
    } catch (error) {
      await showError(error);
    }
  }

  return (
    <Panel py={0}>
      <ListRow icon={Copy} title={t('prompt.copy')} onClick={onCopy} end={false} />
      <ListRow
        icon={own ? Pencil : FolderPlus}
        title={writeTitle}
        onClick={() => setSheet('write')}
      />
      <ListRow icon={Share2} title={t('share.action')} onClick={() => setShared(true)} />
      {own && (
        <ListRow
          icon={Trash2}
          tone="danger"
          title={t('delete')}
          onClick={() => setSheet('delete')}
        />
      )}
      {sheet === 'write' && (
        <PromptSheet
          title={writeTitle}
          draft={{ ...own, name, description, detail, tool }}
          onClose={close}
        />
      )}
      {sheet === 'share' && (
        <ShareSheet
          name={name}
          promptKey={own ? own.sharedKey : prompt.key}
          onStop={own && (() => setShared(false))}
          onClose={close}
        />
      )}
      {sheet === 'delete' && own && (
        <DeleteSheet
          title={t('folders.delete', { name })}
          warning={t('prompt.deleteText')}
          onDelete={async () => {
            await remove.mutateAsync({ id: own.id });
            await navigate(shelfRoute('folder', own.folderId), { replace: true });
          }}
          onClose={close}
        />
      )}
    </Panel>
  );
}
