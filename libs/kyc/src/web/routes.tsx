import { lazyScreen, type DomainRoute } from '@krapao/frame';

// Each of these leads on to the member's own page, if that is another.
const wizard = lazyScreen(() => import('./wizard/wizard-screen'), 'WizardScreen');
const status = lazyScreen(() => import('./status/status-screen'), 'StatusScreen');

export const routes = [
  { path: '/kyc', access: 'protected', screen: wizard },
  { path: '/kyc_adjust', access: 'protected', screen: wizard },
  { path: '/kyc_national', access: 'protected', screen: wizard },
  { path: '/kyc_national/adjust', access: 'protected', screen: wizard },
  { path: '/kyc_national/success', access: 'protected', screen: status },
  { path: '/kyc/success', access: 'protected', screen: status },
  { path: '/kyc/pending', access: 'protected', screen: status },
  { path: '/kyc/adjust', access: 'protected', screen: status },
  { path: '/kyc/terminate', access: 'protected', screen: status },
  { path: '/kyc/riskChange', access: 'protected', screen: status },
  {
    path: '/ld',
    access: 'public',
    withoutLine: true,
    screen: lazyScreen(() => import('./liveness/liveness-screen'), 'LivenessScreen'),
  },
] satisfies DomainRoute[];
