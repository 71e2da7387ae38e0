import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain } from '@krapao/staff/console';
import { Users } from 'lucide-react';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'view-identity',
  'lock',
  'unlock',
  'terminate',
  'reopen',
  'change-mobile',
  'clear-password',
  'release-line',
  'release-identity',
] as const;

export const memberConsole: ConsoleDomain = {
  name: 'member',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [`member.${action}`, texts.ref(`audit.${action}`)]),
  ),
  screens: [
    {
      path: '/members',
      screen: lazyScreen(() => import('./members-screen'), 'MembersScreen'),
      roles: ['support'],
      menu: { label: texts.ref('title'), icon: Users, order: 1 },
    },
    {
      path: '/members/:memberId',
      screen: lazyScreen(() => import('./member-screen'), 'MemberScreen'),
      roles: ['support'],
    },
  ],
};
