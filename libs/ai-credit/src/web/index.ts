import type { WebDomain } from '@krapao/frame';
import { texts } from './texts';

export const aiCreditDomain: WebDomain = { name: 'ai-credit', texts };
