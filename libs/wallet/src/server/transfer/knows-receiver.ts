import type { Queryable } from '@krapao/db';
import { parseCardNo } from '../../contract';
import { readNotebook } from '../notebook/notebook';
import { recentReceivers } from './recent-receivers';

/** Their name is on the member's own screens already, so finding them is no look-up. */
export async function knowsReceiver(
  db: Queryable,
  memberId: string,
  typedCardNo: string,
): Promise<boolean> {
  const sought = parseCardNo(typedCardNo);
  const isSought = ({ cardNo }: { cardNo: string }): boolean => cardNo === sought;
  return (
    (await recentReceivers(db, memberId)).some(isSought) ||
    (await readNotebook(db, memberId)).some(isSought)
  );
}
