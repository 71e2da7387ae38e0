import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Sorted } from '@krapao/member/web';
import { formatDate, formatHundredths } from '@krapao/thai';
import { ButtonLink, EmptyState, ListRow, Loaded, Panel, Screen } from '@krapao/ui';
import { UserRound, UserRoundCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { getCommunity, type Friend } from '../../contract/community';
import { useT } from '../texts';

function FriendRow({ id, name, tier, createdAt, bonus, popularity }: Friend): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <ListRow
      to={`/community_sec_2?id=${id}`}
      icon={tier === 'verified' ? UserRoundCheck : UserRound}
      tone={tier === 'verified' ? 'success' : 'warning'}
      title={name[language]}
      subtitle={`${formatDate(createdAt, language)} · ${t(`tier.${tier}`)}`}
      end={
        <Box as="span" textAlign="end" flexShrink={0}>
          <Box as="span" display="block" textStyle="figure" color="success">
            +{formatHundredths(bonus)}
          </Box>
          <Box as="span" textStyle="tiny" color="muted">
            {t('friends.theirs', { count: popularity })}
          </Box>
        </Box>
      }
    />
  );
}

export function FriendsScreen(): ReactNode {
  const t = useT();
  return (
    <Screen title={t('friends.title')} back="/community">
      <Loaded query={useCall(getCommunity, {})}>
        {({ friends }) =>
          friends.length === 0 ? (
            <EmptyState drawing="friends" title={t('friends.empty')} text={t('invite.text')}>
              <ButtonLink to="/community">{t('invite.title')}</ButtonLink>
            </EmptyState>
          ) : (
            <Sorted items={friends}>
              {(sorted) => (
                <>
                  <Panel py={0}>
                    {sorted.map((friend) => (
                      <FriendRow key={friend.id} {...friend} />
                    ))}
                  </Panel>
                  <Box textStyle="small" color="muted" px={1}>
                    {t('friends.hint')}
                  </Box>
                </>
              )}
            </Sorted>
          )
        }
      </Loaded>
    </Screen>
  );
}
