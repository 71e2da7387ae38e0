import { Box, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { MAX_FRIENDS } from '@krapao/member/contract';
import { Badge, IconDisc, ListRow, Loaded, Panel, Screen } from '@krapao/ui';
import { HeartHandshake, UserSearch, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getCommunity, type Community } from '../../contract/community';
import { useT } from '../texts';
import { Invitation } from './invitation';
import { JoinForm } from './join-form';

import { InvitedBy } from './invited-by';

function Standing({ recommender }: Pick<Community, 'recommender'>): ReactNode {
  const t = useT();
  const language = useLanguage();
  const name = recommender?.name[language];
  return (
    <Panel display="grid" gap={3}>
      <Flex align="center" gap={3}>
        <IconDisc icon={HeartHandshake} tone={name ? 'success' : 'warning'} large />
        <Box>
          <Badge tone={name ? 'success' : 'warning'}>{t(name ? 'in' : 'out')}</Badge>
          <Box>{name ? t('recommendedBy', { name }) : t('outText')}</Box>
        </Box>
      </Flex>
      {!name && <JoinForm />}
    </Panel>
  );
}

export function CommunityScreen(): ReactNode {
  const t = useT();
  const invitedWith = useSearchParams()[0].get('promo')?.slice(0, 40);
  return (
    <Screen title={t('title')} back="/other_home">
      <Loaded query={useCall(getCommunity, {})}>
        {({ recommender, promotionCode, placesUsed }) => (
          <>
            {invitedWith && !recommender && <InvitedBy promotionCode={invitedWith} />}
            <Standing recommender={recommender} />
            <Invitation code={promotionCode} isFull={placesUsed >= MAX_FRIENDS} />
            <Panel py={0}>
              <ListRow
                to="/community_sec_1"
                icon={UsersRound}
                title={t('friends.title')}
                subtitle={t('places', { used: placesUsed, max: MAX_FRIENDS })}
              />
              <ListRow to="/friend_service" icon={UserSearch} title={t('search.title')} />
            </Panel>
          </>
        )}
      </Loaded>
    </Screen>
  );
}
