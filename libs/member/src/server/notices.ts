import { defineNotices } from './notify/define-notices';
import { t } from './texts';

export const notice = defineNotices(
  'member',
  t,
  {
    recoveryAsked: 'security',
    recoveryCancelled: 'security',
    recoveryDone: 'security',
    identityReleased: 'security',
    locked: 'security',
    terminated: 'security',
    unlocked: 'security',
  },
  '/security',
);
