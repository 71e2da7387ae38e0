import { type QuickRead, readOf } from '@krapao/api-client';
import { Link, Loaded, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getCard } from '../../contract/card';
import { listTransactions } from '../../contract/history';
import { CardFace, CardSkeleton } from '../card/card-face';
import { CardUnavailable } from '../card/card-unavailable';
import { useCard } from '../card/use-card';
import { WAITING, WaitingTopUps } from './waiting-top-ups';

export function CardWidget(): ReactNode {
  return (
    <Loaded query={useCard()} skeleton={<CardSkeleton />}>
      {(card) =>
        card.cardNo || card.status === 'Active' ? (
          <>
            <Link to="/gcard">
              <CardFace card={card} masked />
            </Link>
            <WaitingTopUps />
          </>
        ) : (
          <Panel p={0}>
            <CardUnavailable status={card.status} />
          </Panel>
        )
      }
    </Loaded>
  );
}

CardWidget.reads = (): QuickRead[] => [readOf(getCard, {}), readOf(listTransactions, WAITING)];
