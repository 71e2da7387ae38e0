import type { Queryable } from '@krapao/db';

/** Without one, friends show no bonus, or no way to send them money. */
export interface CommunityPorts {
  /** In hundredths, by the friend's member id. */
  bonusByFriend?(db: Queryable, memberId: string): Promise<Map<string | null, number>>;
  receivingCardNo?(db: Queryable, memberId: string): Promise<string | undefined>;
}
