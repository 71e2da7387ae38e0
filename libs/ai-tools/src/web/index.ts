import type { WebDomain } from '@krapao/frame';
import { bundledText } from '@krapao/i18n';
import { Sparkles } from 'lucide-react';
import { tab as en } from './locales/en.json';
import { tab as th } from './locales/th.json';
import { routes } from './routes';
import { texts } from './texts';

export const aiToolsDomain: WebDomain<typeof routes> = {
  name: 'ai-tools',
  texts,
  routes,
  tabs: [{ order: 40, to: '/ai', label: bundledText('ai-tools-tab', { th, en }), icon: Sparkles }],
  menus: () => import('./menus'),
};
