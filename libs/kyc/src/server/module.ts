import type { Queryable } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { createLibrary, type ModuleWithUploads } from '@krapao/media/server';
import { IDENTITY_PHOTO, LIVENESS_FRAME } from '../contract';
import { applicationCalls } from './application/calls';
import { calendarCalls } from './calendar/calls';
import { kycDemo } from './demo/steps';
import { livenessCalls } from './liveness/calls';
import { requirePass } from './liveness/record-turns';
import { subWindowSettings } from './liveness/settings';
import { personalData } from './personal-data';
import { RECORD_PURPOSE } from './records';
import { reviewCalls } from './review/calls';
import { faceScoreFloor } from './review/queue';
import { reviewQueue } from './review/queue-for-staff';
import { upkeep } from './upkeep';

async function audit(db: Queryable): Promise<string[]> {
  const rows = await db.query<{ id: string }>(
    `select m.id from kyc.cases c join member.members_view m on m.id = c.member_id
      where (c.status = 'success') <> (m.tier = 'verified')`,
  );
  return rows.map(({ id }) => `The tier of member ${id} disagrees with their identity case.`);
}

export function kycModule(platform: Platform): ModuleWithUploads {
  const { keys } = platform;
  const library = createLibrary(platform);
  return {
    name: 'kyc',
    extensions: [reviewQueue],
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    calls: [
      ...applicationCalls(platform, library),
      ...livenessCalls(keys),
      ...reviewCalls(platform),
      ...calendarCalls,
    ],
    uploads: [IDENTITY_PHOTO, LIVENESS_FRAME],
    memberOfPass: async (db, pass) => (await requirePass(db, keys, pass)).memberId,
    workers: upkeep(platform),
    settings: [faceScoreFloor, ...subWindowSettings],
    demo: kycDemo(platform, library),
    sealed: {
      'kyc.cases.draft': RECORD_PURPOSE,
      'kyc.submissions.form': RECORD_PURPOSE,
      'kyc.decisions.grounds': RECORD_PURPOSE,
    },
    personalData: personalData(keys),
    audit,
  };
}
