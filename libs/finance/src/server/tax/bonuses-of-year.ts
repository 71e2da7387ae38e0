import { CONSOLE_PAGE, cursorParts, handle, type Handler, toPage } from '@krapao/http';
import { fullName, memberProfile, membersView } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { addMs } from '@krapao/thai';
import { inArray } from 'drizzle-orm';
import { listYearsBonuses } from '../../contract/tax';
import type { ReadBonuses } from '../context';
import { startOf } from '../days';
import { withholdFrom } from '../settings';
import { groupsOf, sumOf } from '../sum';
import { t } from '../texts';

export const bonusesCall = (readBonuses?: ReadBonuses): Handler =>
  handle(listYearsBonuses, ({ db, input: { year, cursor } }) =>
    db.transaction(async (tx) => {
      const [afterMemberId = ''] = cursor ? cursorParts(cursor, /^(\d{13})$/) : [];
      const until = startOf(`${year + 1}-01-01`);
      const asked = {
        from: startOf(`${year}-01-01`),
        until,
        afterMemberId,
        limit: CONSOLE_PAGE + 1,
      };
      const people = groupsOf((await readBonuses?.(tx, asked)) ?? [], ({ memberId }) => memberId);
      const profiles = await tx
        .select(memberProfile)
        .from(membersView)
        .where(inArray(membersView.id, [...people.keys()]));
      const threshold = await readSetting(
        until < tx.now() ? tx.at(addMs(until, -1)) : tx,
        withholdFrom,
      );
      const rows = [...people].map(([memberId, earned]) => {
        const profile = profiles.find(({ id }) => id === memberId);
        const liable = sumOf(earned, (plan) =>
          plan.withholdingSatang > 0 ? plan.earnedSatang : 0,
        );
        const plans =
          liable >= threshold ? earned : earned.map((plan) => ({ ...plan, withholdingSatang: 0 }));
        return {
          memberId,
          name: profile && profile.status !== 'deleted' ? fullName(profile) : t('deletedMember'),
          plans,
          earnedSatang: sumOf(plans, (plan) => plan.earnedSatang),
          withholdingSatang: sumOf(plans, (plan) => plan.withholdingSatang),
        };
      });
      return toPage(rows, CONSOLE_PAGE, ({ memberId }) => memberId);
    }),
  );
