import { handle, handleOnce, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { onApproval, recordAudit } from '@krapao/staff/server';
import { changeLicence, createLicence, listLicences, nameAdmin } from '../../contract';
import { licenceSaleCalls } from './licence-sale';
import { addCorporate, appointAdmin, changeTerms, readLicences } from './licences';
import { adminNaming, proposeAdmin } from './propose-admin';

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
    handle(changeLicence, ({ db, caller, input: { corpId, version, ...details } }) =>
      db.transaction(async (tx) => {
        await changeTerms(tx, corpId, details, version);
        const subject = `corporate:${corpId}`;
        await recordAudit(tx, caller, { action: 'corporate.change', subject, details });
        return {};
      }),
    ),
    handle(nameAdmin, ({ db, caller, input }) =>
      db.transaction((tx) => proposeAdmin(tx, keys, caller, input)),
    ),
    ...licenceSaleCalls(keys),
    onApproval(keys, adminNaming, (tx, naming) => appointAdmin(tx, keys, naming)),
  ];
}
