import type { WebDomain } from '@krapao/frame';
import { Sparkles } from 'lucide-react';
import { routes } from './routes';
import { texts } from './texts';

export const aiToolsDomain: WebDomain<typeof routes> = {
  name: 'ai-tools',
  texts,
  routes,
  tabs: [{ order: 40, to: '/ai', label: texts.ref('tab'), icon: Sparkles }],
  menus: () => import('./menus'),
};
