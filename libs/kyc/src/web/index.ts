import type { WebDomain } from '@krapao/frame';
import { texts } from './texts';

export const kycDomain: WebDomain = { name: 'kyc', texts };
