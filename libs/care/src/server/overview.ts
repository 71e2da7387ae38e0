import type { Extension } from '@krapao/db';
import { addQueue, addToSearch } from '@krapao/staff/server';
import { and, eq, inArray, notInArray } from 'drizzle-orm';
import { findCase, idOf, MEMBERS_KINDS, numberOf } from './cases/rows';
import { cases } from './cases/schema';
import { faceChecks } from './faces/schema';
import { t } from './texts';

const openCases = { link: '/cases?status=open', table: cases, since: cases.openedAt } as const;
const isOpen = eq(cases.status, 'open');

export const overview: Extension[] = [
  addQueue({
    ...openCases,
    label: t('overview.reports'),
    roles: ['support', 'risk'],
    where: and(isOpen, inArray(cases.kind, MEMBERS_KINDS)),
  }),
  addQueue({
    ...openCases,
    label: t('overview.flagged'),
    roles: ['risk'],
    where: and(isOpen, notInArray(cases.kind, MEMBERS_KINDS)),
  }),
  addQueue({
    label: t('overview.faces'),
    link: '/face-checks',
    roles: ['kyc', 'risk'],
    table: faceChecks,
    where: eq(faceChecks.status, 'review'),
    since: faceChecks.begunAt,
  }),
  // Not those that a rule opened, of which only `risk` may know.
  addToSearch({
    kind: t('overview.case'),
    roles: ['support', 'finance', 'risk'],
    async find(tx, { code }) {
      const found = /^C\d{1,12}$/.test(code) ? await findCase(tx, idOf(code)) : undefined;
      if (!found || !MEMBERS_KINDS.includes(found.kind)) return [];
      return [{ title: numberOf(found), link: `/cases/${numberOf(found)}` }];
    },
  }),
];
