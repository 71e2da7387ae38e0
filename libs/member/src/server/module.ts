import { handle, type Platform, type ServerModule } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { maskMobile } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { getMemberByUserId, getProfile, setLanguage } from '../contract';
import { coolingOffLimit } from './cooling-off';
import { memberDemo } from './demo';
import { lineLogin } from './line-login';
import { firstName, fullName } from './names';
import { requireMember } from './read-member';
import { members } from './schema';
import { authenticateSession, pruneSessions } from './sessions';

export function memberModule({ env, keys }: Platform): ServerModule {
  const line = lineLogin(env);
  return {
    name: 'member',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    authenticators: { line: line.authenticate, member: authenticateSession },
    publicConfig: { line: line.config },
    settings: [coolingOffLimit],
    workers: [onSchedule('27 * * * *', 'member.prune-sessions', pruneSessions)],
    demo: memberDemo(keys),
    calls: [
      handle(getMemberByUserId, async ({ db, caller }) => {
        const member = await requireMember(db, caller.memberId);
        return {
          memberId: member.id,
          mobileNo: maskMobile(member.mobile),
          firstName: firstName(member),
          status: member.status,
        };
      }),
      handle(getProfile, async ({ db, caller }) => {
        const member = await requireMember(db, caller.memberId);
        return {
          memberId: member.id,
          name: fullName(member),
          firstName: firstName(member),
          mobileNo: maskMobile(member.mobile),
          isThai: member.nationality === 'TH',
          tier: member.tier,
          promotionCode: member.promotionCode,
          language: member.language,
          registeredAt: member.registeredAt.toISOString(),
        };
      }),
      handle(setLanguage, async ({ db, caller, input }) => {
        await db
          .update(members)
          .set({ language: input.language })
          .where(eq(members.id, caller.memberId));
        return {};
      }),
    ],
  };
}
