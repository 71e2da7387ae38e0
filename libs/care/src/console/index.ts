import { useCall } from '@krapao/api-client';
import { lazyPart, lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { LifeBuoy, ListChecks, Radar, ScanFace } from 'lucide-react';
import { listFaceChecks } from '../contract/risk';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'take',
  'write',
  'accept',
  'extend',
  'confirm-holds',
  'implicate-holds',
  'release-holds',
  'return-money',
  'force-refund',
  'closed',
  'rejected',
  'upheld',
  'pass-face',
  'fail-face',
  'import-list',
  'export-threshold',
  'export-suspicious',
] as const;
const VIEWS = ['case', 'face', 'balances', 'timeline'] as const;

const screens = [
  {
    path: '/cases',
    roles: ['support', 'finance', 'risk'],
    menu: { label: texts.ref('cases.title'), icon: LifeBuoy, order: 2 },
    screen: lazyScreen(() => import('./cases/cases-screen'), 'CasesScreen'),
  },
  {
    path: '/cases/:caseId',
    roles: ['support', 'finance', 'risk'],
    screen: lazyScreen(() => import('./cases/case-screen'), 'CaseScreen'),
  },
  {
    path: '/face-checks',
    roles: ['kyc', 'risk'],
    menu: {
      label: texts.ref('faces.title'),
      icon: ScanFace,
      order: 12,
      useCount: () => useCall(listFaceChecks, {}).data?.length,
    },
    screen: lazyScreen(() => import('./faces-screen'), 'FacesScreen'),
  },
  {
    path: '/rules',
    roles: ['risk'],
    menu: { label: texts.ref('rules.title'), icon: Radar, order: 13 },
    screen: lazyScreen(() => import('./rules-screen'), 'RulesScreen'),
  },
  {
    path: '/screening',
    roles: ['risk'],
    menu: { label: texts.ref('screening.title'), icon: ListChecks, order: 14 },
    screen: lazyScreen(() => import('./screening-screen'), 'ScreeningScreen'),
  },
] satisfies ConsoleScreen[];

export const careConsole: ConsoleDomain<typeof screens> = {
  name: 'care',
  texts,
  screens,
  memberPanels: [
    lazyPart(() => import('./member/balances'), 'Balances'),
    lazyPart(() => import('./member/timeline'), 'Timeline'),
  ],
  auditActions: Object.fromEntries([
    ...AUDIT_ACTIONS.map((action) => [`care.${action}`, texts.ref(`audit.${action}`)]),
    ...VIEWS.map((what) => [`care.${what}.view`, texts.ref(`audit.views.${what}`)]),
  ]),
};
