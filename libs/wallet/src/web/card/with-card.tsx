import { Loaded } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { CardView } from '../../contract';
import { CardUnavailable } from './card-unavailable';
import { useCard } from './use-card';

interface WithCardProps {
  /** The states besides `Active` in which the screen works. */
  also?: readonly CardView['status'][];
  children(card: CardView): ReactNode;
}

/** Shows its content to a member whose card allows it, and the way forward to any other. */
export function WithCard({ also = [], children }: WithCardProps): ReactNode {
  return (
    <Loaded query={useCard()}>
      {(card) =>
        card.status === 'Active' ||
        also.includes(card.status === 'UnderReview' && card.cardNo ? 'Suspended' : card.status) ? (
          children(card)
        ) : (
          <CardUnavailable status={card.status} />
        )
      }
    </Loaded>
  );
}
