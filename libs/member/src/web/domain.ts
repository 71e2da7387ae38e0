import { lazyPart, type WebDomain } from '@krapao/frame';

import { texts } from './texts';

export const memberDomain: WebDomain = {
  name: 'member',
  texts,
  whileLoggedIn: lazyPart(() => import('./session/session-keeper'), 'SessionKeeper'),
};
