import type { WebDomain } from '@krapao/frame';
import { texts } from './texts';

export const paymentsDomain: WebDomain = { name: 'payments', texts };
