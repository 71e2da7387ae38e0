import { defineCall, instant, localized, nothing, pageOf, STAFF_ROLES } from '@krapao/protocol';
import * as z from 'zod/mini';
import { numberCursor, rowId } from './fields';

export const ALERT_STATUSES = ['open', 'acknowledged'] as const;

const alert = z.object({
  id: z.int(),
  subject: z.string(),
  text: localized(100_000),
  times: z.int(),
  raisedAt: instant,
  acknowledgedBy: z.nullable(z.string()),
});

export type StaffAlert = z.output<typeof alert>;

export const listAlerts = defineCall({
  path: 'staff/alerts',
  summary: 'The alerts for the caller’s roles, newest first',
  access: 'staff',
  roles: STAFF_ROLES,
  readOnly: true,
  input: z.object({ status: z.optional(z.enum(ALERT_STATUSES)), cursor: numberCursor }),
  output: pageOf(alert),
  errors: [],
  follows: ['queues'],
});

export const countOpenAlerts = defineCall({
  path: 'staff/openAlerts',
  summary: 'How many alerts for the caller’s roles nobody has acknowledged',
  access: 'staff',
  roles: STAFF_ROLES,
  readOnly: true,
  input: nothing,
  output: z.object({ count: z.int() }),
  errors: [],
  follows: ['queues'],
});

export const acknowledgeAlert = defineCall({
  path: 'staff/acknowledgeAlert',
  harmless: 'The alert stays, with who acknowledged it',
  summary: 'Marks an alert as taken care of',
  access: 'staff',
  roles: STAFF_ROLES,
  input: z.object({ alertId: rowId }),
  output: nothing,
  errors: [],
  makesStale: [],
});
