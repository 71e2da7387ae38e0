import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDate } from '@krapao/thai';
import { ButtonLink, DetailList, EmptyState, Loaded, Panel, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { listFriendsOf } from '../../contract/community';
import { communityErrors } from '../../contract/errors';
import { useT } from '../texts';

export function TheirFriendsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const friendId = useSearchParams()[0].get('id')?.slice(0, 40) ?? '';
  const query = useCall(listFriendsOf, { friendId }, { enabled: friendId !== '' });
  if (!friendId || communityErrors.is(query.error, 'not_in_community')) {
    return <Navigate to="/community_sec_1" replace />;
  }
  const name = query.data?.name[language];
  const send = (
    <ButtonLink to={`/point_transfer?to=${friendId}`}>
      {t('theirs.send', { name: name ?? '' })}
    </ButtonLink>
  );

  return (
    <Screen
      title={name ? t('theirs.title', { name }) : t('friends.title')}
      back="/community_sec_1"
      footer={name && send}
    >
      <Loaded query={query}>
        {({ friends }) =>
          friends.length === 0 ? (
            <EmptyState drawing="empty" title={t('theirs.empty')} text={t('theirs.emptyText')} />
          ) : (
            friends.map((friend, index) => (
              <Panel key={index}>
                <DetailList
                  rows={[
                    {
                      label: friend.name[language],
                      value: t(`tier.${friend.tier}`),
                      extra: t('theirs.since', { date: formatDate(friend.createdAt, language) }),
                    },
                  ]}
                />
              </Panel>
            ))
          )
        }
      </Loaded>
    </Screen>
  );
}
