import { provideMemberDirectory } from '@krapao/staff/server';
import { and, inArray, isNull } from 'drizzle-orm';
import { fullName } from '../names';
import { members } from '../schema';
import { isNamed } from './search';

const MOST_NAMESAKES = 500;

export const memberDirectory = provideMemberDirectory({
  async namesOf(db, ids) {
    const found = await db
      .select()
      .from(members)
      .where(and(inArray(members.id, ids), isNull(members.deletedAt)));
    return new Map(found.map((member) => [member.id, fullName(member)]));
  },
  async idsNamed(db, word) {
    const found = await db
      .select({ id: members.id })
      .from(members)
      .where(await isNamed(db, [word]))
      .limit(MOST_NAMESAKES);
    return found.map(({ id }) => id);
  },
});
