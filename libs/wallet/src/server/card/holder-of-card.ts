import type { Queryable } from '@krapao/db';
import { eq } from 'drizzle-orm';
import { cards } from '../schema';

/** The port of `finance`. A closed card still has its holder. */
export async function holderOfCard(db: Queryable, cardNo: string): Promise<string | undefined> {
  const [card] = await db.select().from(cards).where(eq(cards.cardNo, cardNo));
  return card?.memberId;
}
