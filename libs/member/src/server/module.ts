import { templateOf } from '@krapao/csv-reader';
import { handle, type Platform, serveImport, type ServerModule } from '@krapao/http';
import { onSchedule } from '@krapao/jobs';
import { maskMobile } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import {
  findPlaces,
  getMemberByUserId,
  getProfile,
  logout,
  PLACE_IMPORT,
  setLanguage,
} from '../contract';
import { joiningAge } from './age';
import { consentVersions } from './consents';
import { coolingOffLimit, skipCoolingOffWaits } from './outflow/cooling-off';
import { memberDemo } from './demo';
import { IDENTITY_PURPOSE } from './identity';
import { lineLogin } from './line/login';
import { demoLinks, linkSettings } from './links';
import { PLACE_COLUMNS } from './location/columns';
import { placesFitting } from './location/find-places';
import { importPlaces } from './location/import-places';
import { firstName, fullName } from './names';
import { pruneOtps } from './otp/send-limits';
import { smsSettings } from './otp/sms-budget';
import {
  dropExpiredRecords,
  memberPersonalData,
  RETAINED_PURPOSE,
  retentionYears,
} from './personal-data';
import { requireMember } from './read-member';
import { carryOutDue, skipRecoveryWaits } from './recovery/carry-out';
import { recoveryDelayHours, warningWorkers } from './recovery/start-recovery';
import { members } from './schema';
import { authenticateSession, endSession, pruneSessions } from './sessions';
import { memberSupportCalls } from './support';
import { memberDirectory } from './support/directory';
import { overview } from './support/overview';
import { securityTimeline } from './timeline';

export function memberModule(platform: Platform): ServerModule {
  const { env, keys } = platform;
  const line = lineLogin(env);
  return {
    name: 'member',
    extensions: [memberDirectory, securityTimeline, ...overview(keys)],
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    authenticators: { line: line.authenticate, member: authenticateSession },
    publicConfig: { line: line.config },
    settings: [
      ...Object.values(consentVersions),
      coolingOffLimit,
      recoveryDelayHours,
      retentionYears,
      joiningAge,
      ...Object.values(smsSettings),
      ...linkSettings,
    ],
    workers: [
      ...warningWorkers(platform),
      onSchedule('* * * * *', 'member.carry-out-recoveries', (db) => carryOutDue(db, keys)),
      onSchedule('27 * * * *', 'member.prune-sessions', pruneSessions),
      onSchedule('37 * * * *', 'member.prune-otps', pruneOtps),
      onSchedule('0 3 * * *', 'member.drop-expired-records', dropExpiredRecords),
    ],
    demo: [demoLinks, ...memberDemo(keys)],
    async skipWaits(db) {
      await skipRecoveryWaits(db, keys);
      await skipCoolingOffWaits(db);
    },
    sealed: {
      'member.members.identity_encrypted': IDENTITY_PURPOSE,
      'member.members.retained_record': RETAINED_PURPOSE,
    },
    personalData: memberPersonalData(keys),
    routes: serveImport(PLACE_IMPORT, importPlaces, templateOf(PLACE_COLUMNS)),
    calls: [
      ...memberSupportCalls(platform),
      handle(findPlaces, async ({ db, input }) => ({
        places: await placesFitting(db, input.by, input.typed),
      })),
      handle(logout, async ({ db, caller }) => {
        await endSession(db, caller.sessionId);
        return {};
      }),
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
          names: member,
          email: member.email,
          emailVerified: member.emailVerifiedAt !== null,
          namesProved: member.identityProvedAt !== null,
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
