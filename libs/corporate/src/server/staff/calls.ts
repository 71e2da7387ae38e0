import { handle, handleOnce, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { recordAudit } from '@krapao/staff/server';
import { changeLicence, createLicence, listLicences, nameAdmin } from '../../contract';
import { addCorporate, appointAdmin, changeTerms, readLicences } from './licences';

export function staffCalls(keys: Keys): Handler[] {
  return [
    handle(listLicences, ({ db }) => readLicences(db)),
    handleOnce(createLicence, {
      async commit(tx, { caller, input: details }) {
        const corpId = await addCorporate(tx, keys, details);
        const subject = `corporate:${corpId}`;
        await recordAudit(tx, caller, { action: 'corporate.create', subject, details });
        return { corpId };
      },
    }),
    handle(changeLicence, ({ db, caller, input: { corpId, ...details } }) =>
      db.transaction(async (tx) => {
        await changeTerms(tx, corpId, details);
        const subject = `corporate:${corpId}`;
        await recordAudit(tx, caller, { action: 'corporate.change', subject, details });
        return {};
      }),
    ),
    handle(nameAdmin, ({ db, caller, input }) =>
      db.transaction(async (tx) => {
        const subject = `member:${await appointAdmin(tx, keys, input)}`;
        const details = { corpId: input.corpId };
        await recordAudit(tx, caller, { action: 'corporate.name-admin', subject, details });
        return {};
      }),
    ),
  ];
}
