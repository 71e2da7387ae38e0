import { countAgainstLimit, handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { refuseDuringCoolingOff, requireMember, verifyPin } from '@krapao/member/server';
import { createExportLink } from '../../contract';
import type { DataExport } from './download';

const EXPORTS = { name: 'data-exports', max: 10, windowSeconds: 3600 };

export function exportCalls(keys: Keys, download: DataExport): Handler[] {
  return [
    handle(createExportLink, async ({ db, caller: { memberId }, input }) => {
      refuseDuringCoolingOff(await requireMember(db, memberId), db.now());
      await verifyPin(db, keys, memberId, input.pinCode);
      await countAgainstLimit(db, `member:${memberId}`, EXPORTS);
      return download.link(db.now(), { memberId });
    }),
  ];
}
