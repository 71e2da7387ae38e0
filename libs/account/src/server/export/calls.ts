import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { verifyPin } from '@krapao/member/server';
import { createExportLink } from '../../contract';
import { exportLinkOf } from './link';

export function exportCalls(keys: Keys): Handler[] {
  return [
    handle(createExportLink, async ({ db, caller, input }) => {
      await verifyPin(db, keys, caller.memberId, input.pinCode);
      return { path: exportLinkOf(keys, caller.memberId, db.now()) };
    }),
  ];
}
