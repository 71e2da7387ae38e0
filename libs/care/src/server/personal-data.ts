import type { PersonalData } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { and, eq, gt, or } from 'drizzle-orm';
import { detailsFor } from './cases/member-view';
import { isPartyTo, isUnderWay } from './cases/rows';
import { cases } from './cases/schema';
import { claims } from './claims/schema';
import { faceChecks } from './faces/schema';
import { readToday } from './limits/allowance';
import { days, limits, movements, notes, notices, payees } from './schema';
import { t } from './texts';

const EVIDENCE = { kept: 'Evidence in a dispute or against fraud' };
const OF_OTHERS = {
  export: { withheld: 'It tells of other members. Their own part is in their cases' },
  erase: EVIDENCE,
} as const;
const DERIVED = {
  export: { withheld: 'Worked out from their transactions' },
  erase: 'deleted',
} as const;

export function personalData(keys: Keys): PersonalData {
  return {
    tables: {
      'care.cases': { export: 'included', erase: EVIDENCE },
      'care.messages': { export: 'included', erase: EVIDENCE },
      'care.claims': OF_OTHERS,
      'care.holds': OF_OTHERS,
      'care.steps': OF_OTHERS,
      'care.notes': { export: { withheld: 'Staff’s own working notes' }, erase: 'deleted' },
      'care.notices': {
        export: { withheld: 'Copies of what they were sent in LINE' },
        erase: 'deleted',
      },
      'care.days': DERIVED,
      'care.payees': DERIVED,
      'care.movements': DERIVED,
      'care.limits': { export: 'included', erase: 'deleted' },
      'care.face_checks': { export: 'included', erase: 'deleted' },
    },

    // Only what the app shows them: a suspicion is never disclosed.
    async export(db, memberId) {
      const own = await db.select().from(cases).where(isPartyTo(memberId)).orderBy(cases.id);
      const shown: object[] = [];
      for (const found of own) shown.push(await detailsFor(db, keys, found, memberId));
      const { begunAt, status } = faceChecks;
      return {
        cases: shown,
        dailyLimitSatang: (await readToday(db, memberId)).own,
        faceChecks: await db
          .select({ begunAt, status })
          .from(faceChecks)
          .where(eq(faceChecks.memberId, memberId)),
      };
    },

    async blockers(db, memberId) {
      const isDirect = or(eq(cases.memberId, memberId), eq(claims.respondentId, memberId));
      // A buyer has had their refund, whatever the store still owes the operator.
      const awaitsMoney = and(
        gt(claims.shortfall, 0),
        or(eq(cases.kind, 'scam'), eq(claims.respondentId, memberId)),
      );
      const [unsettled] = await db
        .select({ id: cases.id })
        .from(cases)
        .innerJoin(claims, eq(claims.caseId, cases.id))
        .where(and(isPartyTo(memberId), isDirect, or(isUnderWay, awaitsMoney)))
        .limit(1);
      return unsettled
        ? [{ text: t('blocker.text'), wayOut: { to: '/cases', label: t('blocker.label') } }]
        : [];
    },

    async erase(tx, memberId) {
      for (const table of [notes, notices, days, limits, faceChecks])
        await tx.delete(table).where(eq(table.memberId, memberId));
      await tx
        .delete(payees)
        .where(or(eq(payees.memberId, memberId), eq(payees.payeeId, memberId)));
      await tx
        .delete(movements)
        .where(or(eq(movements.memberId, memberId), eq(movements.toMemberId, memberId)));
    },
  };
}
