import type { WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const paymentsDomain: WebDomain = { name: 'payments', texts, routes };
