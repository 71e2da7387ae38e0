import type { Tx } from '@krapao/db';
import { eq } from 'drizzle-orm';
import { livenessLinks } from '../schema';

export async function endLinks(tx: Tx, memberId: string): Promise<void> {
  await tx.delete(livenessLinks).where(eq(livenessLinks.memberId, memberId));
}
