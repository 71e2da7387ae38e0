import type { WebDomain } from '@krapao/frame';
import { texts } from './texts';

export const pointsDomain: WebDomain = { name: 'points', texts };
