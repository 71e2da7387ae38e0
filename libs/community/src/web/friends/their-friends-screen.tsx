import { Box, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatDate } from '@krapao/thai';
import { ButtonLink, EmptyState, IconDisc, Loaded, Navigate, Panel, Screen } from '@krapao/ui';
import { UserRound, UserRoundCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { listFriendsOf, type Person } from '../../contract/community';
import { communityErrors } from '../../contract/errors';
import { useT } from '../texts';

function PersonRow({ name, tier, createdAt }: Person): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Flex align="center" gap={3} py={3} borderColor="line" _notLast={{ borderBottomWidth: '1px' }}>
      <IconDisc
        icon={tier === 'verified' ? UserRoundCheck : UserRound}
        tone={tier === 'verified' ? 'success' : 'warning'}
      />
      <Box minW={0}>
        <Box truncate>{name[language]}</Box>
        <Box textStyle="small" color="muted">
          {t('theirs.since', { date: formatDate(createdAt, language) })} · {t(`tier.${tier}`)}
        </Box>
      </Box>
    </Flex>
  );
}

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
            <EmptyState drawing="friends" title={t('theirs.empty')} text={t('theirs.emptyText')} />
          ) : (
            <Panel py={0}>
              {friends.map((friend, index) => (
                <PersonRow key={index} {...friend} />
              ))}
            </Panel>
          )
        }
      </Loaded>
    </Screen>
  );
}
