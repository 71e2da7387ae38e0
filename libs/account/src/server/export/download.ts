import { defineDownload, type Download, type ServerModule } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { requireMember } from '@krapao/member/server';
import { bangkokDay } from '@krapao/thai';
import { gatherData } from './gather-data';

export type DataExport = Download<{ memberId: string }>;

export function dataExport(keys: Keys, allModules: () => readonly ServerModule[]): DataExport {
  return defineDownload(keys, 'pubsubAccount/export', async (db, { memberId }) => {
    if ((await requireMember(db, memberId)).status !== 'active') return undefined;
    return {
      name: `my-data-${bangkokDay(db.now())}.json`,
      type: 'application/json; charset=utf-8',
      body: JSON.stringify(await gatherData(db, allModules(), memberId), null, 2),
    };
  });
}
