import { useCall } from '@krapao/api-client';
import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { MapPinned, ShieldAlert, Users } from 'lucide-react';
import { listObjections } from '../contract/support';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'view',
  'view-identity',
  'lock',
  'unlock',
  'terminate',
  'reopen',
  'change-mobile',
  'clear-password',
  'release-line',
  'release-identity',
  'lift-cooling-off',
  'record-objection',
  'allow-recovery',
  'stop-recovery',
  'import-places',
] as const;

const screens = [
  {
    path: '/members',
    screen: lazyScreen(() => import('./members-screen'), 'MembersScreen'),
    roles: ['support', 'finance', 'risk'],
    menu: { label: texts.ref('title'), icon: Users, order: 1 },
  },
  {
    path: '/members/:memberId',
    screen: lazyScreen(() => import('./member-screen'), 'MemberScreen'),
    roles: ['support', 'finance', 'risk'],
  },
  {
    path: '/objections',
    screen: lazyScreen(() => import('./objections-screen'), 'ObjectionsScreen'),
    roles: ['kyc'],
    menu: {
      label: texts.ref('objections.title'),
      icon: ShieldAlert,
      order: 11,
      useCount: () => useCall(listObjections, {}).data?.length,
    },
  },
  {
    path: '/places',
    screen: lazyScreen(() => import('./places-screen'), 'PlacesScreen'),
    roles: ['support', 'shop'],
    menu: { label: texts.ref('places.title'), icon: MapPinned, order: 59 },
  },
] satisfies ConsoleScreen[];

export const memberConsole: ConsoleDomain<typeof screens> = {
  name: 'member',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [`member.${action}`, texts.ref(`audit.${action}`)]),
  ),
  screens,
};
