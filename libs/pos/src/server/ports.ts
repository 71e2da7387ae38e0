import type { Queryable } from '@krapao/db';

export interface PosPorts {
  /** What a member has earned as their owners' recommender, by store id. */
  bonusByStore?(db: Queryable, memberId: string): Promise<Map<string, number>>;
  /** Whether a member's card holds more than its largest balance. */
  isCardOverLimit?(db: Queryable, memberId: string): Promise<boolean>;
}
