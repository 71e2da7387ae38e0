import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { Gift, Megaphone, TicketPercent, UsersRound } from 'lucide-react';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'save-audience',
  'create-coupon',
  'stop-coupon',
  'read-codes',
  'publish-code',
  'make-batch',
  'save-campaign',
  'launch-campaign',
  'stop-campaign',
  'stock-reward',
  'withdraw-reward',
] as const;

const screens = [
  {
    path: '/campaigns',
    roles: ['marketing'],
    menu: { label: texts.ref('campaigns.title'), icon: Megaphone, order: 47 },
    screen: lazyScreen(() => import('./campaigns/campaigns-screen'), 'CampaignsScreen'),
  },
  {
    path: '/campaigns/:id',
    roles: ['marketing'],
    screen: lazyScreen(() => import('./campaigns/campaign-screen'), 'CampaignScreen'),
  },
  {
    path: '/coupons',
    roles: ['marketing'],
    menu: { label: texts.ref('coupons.title'), icon: TicketPercent, order: 48 },
    screen: lazyScreen(() => import('./coupons/coupons-screen'), 'CouponsScreen'),
  },
  {
    path: '/rewards',
    roles: ['marketing'],
    menu: { label: texts.ref('rewards.title'), icon: Gift, order: 48 },
    screen: lazyScreen(() => import('./rewards/rewards-screen'), 'RewardsScreen'),
  },
  {
    path: '/audiences',
    roles: ['marketing'],
    menu: { label: texts.ref('audiences.title'), icon: UsersRound, order: 49 },
    screen: lazyScreen(() => import('./audiences/audiences-screen'), 'AudiencesScreen'),
  },
] satisfies ConsoleScreen[];

export const loyaltyConsole: ConsoleDomain<typeof screens> = {
  name: 'loyalty',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [`loyalty.${action}`, texts.ref(`audit.${action}`)]),
  ),
  screens,
};
