import { useCall } from '@krapao/api-client';
import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { CalendarOff, ShieldCheck } from 'lucide-react';
import { countWaiting } from '../contract/review';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'view',
  'approve',
  'sendBack',
  'contact',
  'terminate',
  'changeRisk',
  'holiday',
] as const;

const useCount = (): number | undefined => useCall(countWaiting, {}).data?.count;

const screens = [
  {
    path: '/identity',
    screen: lazyScreen(() => import('./queue-screen'), 'QueueScreen'),
    roles: ['kyc'],
    menu: { label: texts.ref('title'), icon: ShieldCheck, order: 10, useCount },
  },
  {
    path: '/identity/:memberId',
    screen: lazyScreen(() => import('./case-screen'), 'CaseScreen'),
    roles: ['kyc'],
  },
  {
    path: '/holidays',
    screen: lazyScreen(() => import('./holidays-screen'), 'HolidaysScreen'),
    roles: ['kyc'],
    menu: { label: texts.ref('holidays.title'), icon: CalendarOff, order: 19 },
  },
] satisfies ConsoleScreen[];

export const kycConsole: ConsoleDomain<typeof screens> = {
  name: 'kyc',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [`kyc.${action}`, texts.ref(`audit.${action}`)]),
  ),
  screens,
};
