import { defineCall, downloadLink, STAFF_ROLES, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const requestExport = defineCall({
  path: 'staff/export',
  summary:
    'A link to every row of a console list, as a JSON array with contact details masked. It is audited',
  access: 'staff',
  roles: STAFF_ROLES,
  secondPerson: ['staff.export'],
  makesStale: [],
  /** The list's call, and what it would be asked. */
  input: z.object({ list: text(200), filters: z.record(z.string(), z.unknown()) }),
  /** There is no link while a second person has yet to approve. Ask again once they have. */
  output: z.object({ awaitsApproval: z.boolean(), link: z.nullable(downloadLink) }),
  errors: ['approval_pending'],
});
