import type { WebDomain } from '@krapao/frame';
import { texts } from './texts';

export const promptBookDomain: WebDomain = { name: 'prompt-book', texts };
