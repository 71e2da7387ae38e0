import type { WebDomain } from '@krapao/frame';
import { routes } from './routes';
import { texts } from './texts';

export const paymentsDomain: WebDomain<typeof routes> = { name: 'payments', texts, routes };
