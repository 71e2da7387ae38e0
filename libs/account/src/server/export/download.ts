import { defineDownload, type Download, type ServerModule } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { isCoolingOff, requireMember } from '@krapao/member/server';
import { bangkokDay } from '@krapao/thai';
import { gatherData } from './gather-data';

export type DataExport = Download<{ memberId: string }>;

export function dataExport(keys: Keys, allModules: () => readonly ServerModule[]): DataExport {
  return defineDownload(keys, 'pubsubAccount/export', async (db, { memberId }) => {
    const member = await requireMember(db, memberId);
    if (member.status !== 'active' || isCoolingOff(member, db.now())) return undefined;
    return {
      name: `my-data-${bangkokDay(db.now())}.json`,
      type: 'application/json; charset=utf-8',
      body: JSON.stringify(await gatherData(db, allModules(), memberId), null, 2),
    };
  });
}
