import type { WebDomain } from '@krapao/frame';
import { texts } from './texts';

export const shopDomain: WebDomain = { name: 'shop', texts };
