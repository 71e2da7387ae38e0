import { useCall } from '@krapao/api-client';
import { lazyScreen } from '@krapao/frame';
import { STAFF_ROLES } from '@krapao/protocol';
import { Bell, RotateCw, ScrollText, Settings, ShieldCheck, UserCog } from 'lucide-react';
import { countOpenAlerts, countWaitingApprovals } from '../contract';
import type { ConsoleDomain, ConsoleScreen } from './console-domain';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'staff.login',
  'staff.login-failed',
  'staff.login-guess',
  'staff.change-password',
  'staff.enrol',
  'staff.add',
  'staff.edit',
  'staff.disable',
  'staff.enable',
  'staff.reset',
  'staff.export',
  'staff.download',
  'setting.change',
  'setting.cancel',
  'job.retry',
  'alert.acknowledge',
  'approval.request',
  'approval.reject',
  'approval.withdraw',
] as const;

const screens = [
  {
    path: '/approvals',
    screen: lazyScreen(() => import('./approvals/approvals-screen'), 'ApprovalsScreen'),
    roles: STAFF_ROLES,
    menu: {
      label: texts.ref('approvals.title'),
      icon: ShieldCheck,
      order: 800,
      useCount: () => useCall(countWaitingApprovals, {}).data?.count,
    },
  },
  {
    path: '/alerts',
    screen: lazyScreen(() => import('./alerts/alerts-screen'), 'AlertsScreen'),
    roles: STAFF_ROLES,
    menu: {
      label: texts.ref('alerts.title'),
      icon: Bell,
      order: 810,
      useCount: () => useCall(countOpenAlerts, {}).data?.count,
    },
  },
  {
    path: '/settings',
    screen: lazyScreen(() => import('./settings/settings-screen'), 'SettingsScreen'),
    roles: ['admin'],
    menu: { label: texts.ref('settings.title'), icon: Settings, order: 900 },
  },
  {
    path: '/settings/:key',
    screen: lazyScreen(() => import('./settings/setting-screen'), 'SettingScreen'),
    roles: ['admin'],
  },
  {
    path: '/jobs',
    screen: lazyScreen(() => import('./jobs/jobs-screen'), 'JobsScreen'),
    roles: ['admin'],
    menu: { label: texts.ref('jobs.title'), icon: RotateCw, order: 910 },
  },
  {
    path: '/staff',
    screen: lazyScreen(() => import('./accounts/accounts-screen'), 'AccountsScreen'),
    roles: ['admin'],
    menu: { label: texts.ref('accounts.title'), icon: UserCog, order: 920 },
  },
  {
    path: '/audit',
    screen: lazyScreen(() => import('./audit/audit-screen'), 'AuditScreen'),
    roles: ['admin'],
    menu: { label: texts.ref('audit.title'), icon: ScrollText, order: 930 },
  },
] satisfies ConsoleScreen[];

export const staffConsole: ConsoleDomain<typeof screens> = {
  name: 'staff',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [action, texts.ref(`actions.${action}`)]),
  ),
  screens,
};
