import { request, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DayGroups, EmptyState, IconButton, Loaded, LoadMore, Screen, useFilter } from '@krapao/ui';
import { Settings } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { type KeptNotice, listNotices, markRead } from '../../contract/notices';
import { useFreshNotices } from '../store';
import { useT } from '../texts';
import { FollowMessage } from './follow-message';
import { NoticeRow } from './notice-row';
import { SettingsSheet } from './settings-sheet';

function Notices({ items }: { items: KeptNotice[] }): ReactNode {
  const t = useT();
  const fresh = useFreshNotices(({ ids }) => ids);
  useEffect(() => {
    const unread = items.flatMap(({ id, unread: isUnread }) => (isUnread ? id : []));
    const [upTo] = unread;
    if (!upTo) return;
    useFreshNotices.setState(({ ids }) => ({ ids: [...new Set([...ids, ...unread])] }));
    // If it fails they stay unread, and are marked at the next visit.
    request(markRead, { upTo }, { background: true }).catch(() => undefined);
  }, [items]);

  if (items.length === 0)
    return <EmptyState drawing="bell" title={t('empty')} text={t('emptyHint')} />;
  return (
    <DayGroups items={items}>
      {(notice) => (
        <NoticeRow
          key={notice.id}
          notice={notice}
          isFresh={notice.unread || fresh.includes(notice.id)}
        />
      )}
    </DayGroups>
  );
}

function Inbox(): ReactNode {
  const t = useT();
  const query = usePagedCall(listNotices, { language: useLanguage() });
  const [shown, show] = useFilter('show', ['settings']);
  return (
    <Screen
      title={t('title')}
      action={
        <IconButton
          icon={Settings}
          color="surface"
          label={t('settings.title')}
          onClick={() => show('settings')}
        />
      }
    >
      <Loaded query={query}>{(items) => <Notices items={items} />}</Loaded>
      <LoadMore query={query} />
      {shown && <SettingsSheet onClose={() => show(undefined)} />}
    </Screen>
  );
}

export function InboxScreen(): ReactNode {
  const messageId = Number(/^[1-9]\d{0,14}$/.exec(useSearchParams()[0].get('message') ?? '')?.[0]);
  return messageId ? <FollowMessage id={messageId} /> : <Inbox />;
}
