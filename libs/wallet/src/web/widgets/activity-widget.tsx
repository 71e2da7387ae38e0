import { type QuickRead, readOf, useCall } from '@krapao/api-client';
import { useMemberSession } from '@krapao/member/web';
import { ButtonLink, EmptyNote, Loaded, Panel, Section, SkeletonRows } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listTransactions } from '../../contract';
import { TransactionRow } from '../history/transaction-row';
import { useT } from '../texts';

const SHOWN = 3;

export function ActivityWidget(): ReactNode {
  const t = useT();
  const latest = useCall(listTransactions, { limit: SHOWN });
  const hasCard = useMemberSession(({ cardNo }) => cardNo !== '-');
  if (!hasCard) return null;

  const all = (
    <ButtonLink to="/card_history" variant="plain" textStyle="small">
      {t('history.seeAll')}
    </ButtonLink>
  );
  return (
    <Section title={t('history.latest')} action={all}>
      <Loaded query={latest} skeleton={<SkeletonRows rows={SHOWN} />}>
        {({ items }) =>
          items.length > 0 ? (
            <Panel py={0}>
              {items.map((item) => (
                <TransactionRow key={item.transactionId} transaction={item} withDate />
              ))}
            </Panel>
          ) : (
            <Panel py={0}>
              <EmptyNote drawing="receipt">{t('history.emptyText')}</EmptyNote>
            </Panel>
          )
        }
      </Loaded>
    </Section>
  );
}

ActivityWidget.reads = (): QuickRead[] => [readOf(listTransactions, { limit: SHOWN })];
