import type { Extension } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { type ConsoleLink, STAFF_ROLES } from '@krapao/protocol';
import { addQueue, addTile, addToSearch } from '@krapao/staff/server';
import { joinTexts } from '@krapao/texts';
import { eq } from 'drizzle-orm';
import { searchMembers } from '../../contract/support';
import { members, recoveries } from '../schema';
import { t } from '../texts';
import { lookUp } from './look-up';

const row = {
  group: 'members',
  unit: 'count',
  roles: STAFF_ROLES,
  table: members,
  id: members.id,
  linkTo: (id: string): ConsoleLink => `/members/${id}`,
} as const;

export const overview = (keys: Keys): Extension[] => [
  addTile({ ...row, key: 'member.new', label: t('overview.new'), at: members.registeredAt }),
  addTile({
    ...row,
    key: 'member.verified',
    label: t('overview.verified'),
    at: members.identityProvedAt,
  }),
  addQueue({
    label: t('overview.objections'),
    link: '/objections',
    roles: ['kyc'],
    table: recoveries,
    where: eq(recoveries.status, 'objected'),
    since: recoveries.askedAt,
  }),
  addToSearch({
    kind: t('overview.member'),
    roles: searchMembers.roles,
    find: async (tx, { text: search }) =>
      (await lookUp(tx, keys, { search })).map(({ id, name, mobile }) => ({
        title: joinTexts([name, id, mobile], ' · '),
        link: `/members/${id}`,
      })),
  }),
];
