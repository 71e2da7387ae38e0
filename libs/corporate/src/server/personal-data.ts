import type { PersonalData } from '@krapao/http';
import { requireMember } from '@krapao/member/server';
import { eq } from 'drizzle-orm';
import { corporateErrors } from '../contract';
import { mustHandOver } from './people/change';
import { readStanding } from './people/standing';
import { checks, invitations, people, uses } from './schema';
import { findSeat, lockSeat } from './seats';
import { t } from './texts';

export const corporatePersonalData: PersonalData = {
  tables: {
    'corporate.people': { export: 'included', erase: 'deleted' },
    'corporate.invitations': { export: 'included', erase: 'deleted' },
    'corporate.checks': { export: 'included', erase: 'deleted' },
    'corporate.uses': { export: 'included', erase: 'anonymised' },
  },

  export: async (db, memberId) => ({
    ...(await readStanding(db, memberId)),
    memberships: await db
      .select({ corpId: people.corpId, status: people.status, joinedAt: people.joinedAt })
      .from(people)
      .where(eq(people.memberId, memberId)),
    uses: await db.select().from(uses).where(eq(uses.memberId, memberId)).orderBy(uses.at),
    checks: await db.select().from(checks).where(eq(checks.memberId, memberId)).orderBy(checks.id),
  }),

  async blockers(db, memberId) {
    const seat = await findSeat(db, memberId);
    if (!seat || !(await mustHandOver(db, seat))) return [];
    const { name } = seat.corporate;
    return [
      {
        text: t('deletion.onlyAdmin', { name }),
        wayOut: {
          to: '/ai/corporate?tab=people',
          label: t('deletion.nameAnotherAdmin'),
        },
      },
    ];
  },

  async erase(tx, memberId) {
    // Again under the lock, for two admins who go at once.
    const seat = await lockSeat(tx, memberId);
    if (seat && (await mustHandOver(tx, seat))) throw corporateErrors.refusal('last_admin');

    const { mobile } = await requireMember(tx, memberId);
    await tx.delete(checks).where(eq(checks.memberId, memberId));
    await tx.delete(people).where(eq(people.memberId, memberId));
    await tx.delete(invitations).where(eq(invitations.mobile, mobile));
    await tx.update(uses).set({ memberId: null }).where(eq(uses.memberId, memberId));
    await tx.update(people).set({ supervisorId: null }).where(eq(people.supervisorId, memberId));
    await tx
      .update(people)
      .set({ awaitedSupervisor: null })
      .where(eq(people.awaitedSupervisor, mobile));
    await tx
      .update(invitations)
      .set({ supervisorMobile: null })
      .where(eq(invitations.supervisorMobile, mobile));
  },
};
