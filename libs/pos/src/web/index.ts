import type { WebDomain } from '@krapao/frame';
import { texts } from './texts';

export const posDomain: WebDomain = { name: 'pos', texts };
