import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DayGroups, EmptyState, Loaded, LoadMore, Sheet } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listAwards } from '../../contract/awards';
import { AwardRow } from '../points/award-row';
import { useT } from '../texts';

export function AwardsSheet({ storeId, onClose }: { storeId: string; onClose(): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const query = usePagedCall(listAwards, { storeId });
  return (
    <Sheet title={t('money.awards')} onClose={onClose}>
      <Loaded query={query}>
        {(awards) =>
          awards.length === 0 ? (
            <EmptyState drawing="coins" title={t('money.noAwards')} />
          ) : (
            <DayGroups items={awards.map((award) => ({ ...award, at: award.createdAt }))}>
              {(award) => <AwardRow key={award.id} award={award} by={award.by[language]} />}
            </DayGroups>
          )
        }
      </Loaded>
      <LoadMore query={query} />
    </Sheet>
  );
}
