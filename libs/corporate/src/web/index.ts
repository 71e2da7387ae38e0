import type { WebDomain } from '@krapao/frame';
import { texts } from './texts';

export const corporateDomain: WebDomain = { name: 'corporate', texts };
