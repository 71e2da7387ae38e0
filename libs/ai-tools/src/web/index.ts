import type { WebDomain } from '@krapao/frame';
import { texts } from './texts';

export const aiToolsDomain: WebDomain = { name: 'ai-tools', texts };
