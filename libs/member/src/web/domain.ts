import type { WebDomain } from '@krapao/frame';
import { SessionKeeper } from './session-keeper';
import { texts } from './texts';

export const memberDomain: WebDomain = {
  name: 'member',
  texts,
  whileLoggedIn: SessionKeeper,
};
