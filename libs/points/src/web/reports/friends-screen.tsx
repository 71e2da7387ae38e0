import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { Sorted } from '@krapao/member/web';
import { formatDate } from '@krapao/thai';
import { ButtonLink, EmptyState, ListRow, Loaded, Panel, Screen } from '@krapao/ui';
import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { reportFriendBonuses } from '../../contract/bonuses';
import { useT } from '../texts';
import { PeriodChips, Signed, Total, usePeriod } from './parts';

export function FriendsScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <Screen title={t('friends.title')} back="/report">
      <PeriodChips />
      <Loaded query={useCall(reportFriendBonuses, { period: usePeriod() })}>
        {(friends) =>
          friends.length === 0 ? (
            <EmptyState drawing="friends" title={t('friends.empty')} text={t('friends.emptyText')}>
              <ButtonLink to="/community">{t('friends.invite')}</ButtonLink>
            </EmptyState>
          ) : (
            <>
              <Total
                label={t('friends.total')}
                amount={friends.reduce((sum, { bonus }) => sum + bonus, 0)}
              />
              <Sorted items={friends}>
                {(sorted) => (
                  <Panel py={0}>
                    {sorted.map(({ id, name, createdAt, bonus }) => (
                      <ListRow
                        key={id}
                        to={`/community_sec_2?id=${id}`}
                        icon={UserRound}
                        title={name[language]}
                        subtitle={t('friends.since', { date: formatDate(createdAt, language) })}
                        end={<Signed amount={bonus} />}
                      />
                    ))}
                  </Panel>
                )}
              </Sorted>
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
