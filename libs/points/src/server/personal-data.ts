import type { Queryable } from '@krapao/db';
import type { PersonalData } from '@krapao/http';
import { eq } from 'drizzle-orm';
import type { Entry } from '../contract';
import { findAccount } from './accounts';
import { pointsText } from './amounts';
import { readPromoEntries } from './balance/promo-entries';
import { reportBots } from './bots/calls';
import { bonusesByPlan } from './reports/bonuses';
import { readEntries } from './reports/entries';
import { oldHistory, waitingRewards } from './schema';
import { t } from './texts';

async function wholeHistory(db: Queryable, memberId: string, system?: 'old'): Promise<Entry[]> {
  const history: Entry[] = [];
  let cursor: string | undefined;
  do {
    const page = await readEntries(db, memberId, { system, cursor, limit: 1000 });
    history.push(...page.items);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return history;
}

const withLedger = { kept: 'It explains ledger entries, which the law makes us keep.' };

export const pointsPersonalData: PersonalData = {
  tables: {
    'points.bonus_months': { export: 'included', erase: withLedger },
    'points.bonuses': { export: 'included', erase: withLedger },
    'points.bots': { export: 'included', erase: withLedger },
    'points.old_members': { export: 'included', erase: withLedger },
    'points.old_history': { export: 'included', erase: 'deleted' },
    'points.waiting_rewards': { export: 'included', erase: 'deleted' },
    'points.rewards': {
      export: 'included',
      erase: { kept: 'A one-time reward must stay one-time.' },
    },
  },
  export: async (db, memberId) => ({
    entries: await wholeHistory(db, memberId),
    promotionalEntries: (await readPromoEntries(db, memberId, { limit: 1_000_000 })).items,
    oldSystem: {
      pointsLeft: (await findAccount(db, memberId, 'old'))?.balance ?? 0,
      entries: await wholeHistory(db, memberId, 'old'),
    },
    bonuses: (await bonusesByPlan(db, memberId)).plans,
    waitingRewards: await db
      .select()
      .from(waitingRewards)
      .where(eq(waitingRewards.memberId, memberId)),
    bots: (await reportBots(db, memberId)).bots,
  }),
  async blockers(db, memberId) {
    const owned = [
      await findAccount(db, memberId, 'wallet'),
      await findAccount(db, memberId, 'old'),
      await findAccount(db, memberId, 'promo'),
    ];
    const left = owned.reduce((sum, account) => sum + (account?.balance ?? 0), 0);
    if (left === 0) return [];
    const points = pointsText(left);
    const label = t('deletion.sendOrGiveUp');
    return [
      {
        text: t('deletion.pointsLeft', { points }),
        wayOut: { to: '/point_transfer?closing=1', label },
      },
    ];
  },
  async erase(tx, memberId) {
    await tx.delete(waitingRewards).where(eq(waitingRewards.memberId, memberId));
    await tx.delete(oldHistory).where(eq(oldHistory.memberId, memberId));
    // A renewal holds its bot's row while it waits for the wallet, which a deletion holds.
    await tx.query(
      `update points.bots set auto_renew = false, expires_at = least(expires_at, $2) where code in
         (select code from points.bots where member_id = $1 for no key update skip locked)`,
      [memberId, tx.now()],
    );
  },
};
