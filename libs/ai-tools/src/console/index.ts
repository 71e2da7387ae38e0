import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { ChartColumn, Lightbulb, Sparkles } from 'lucide-react';
import { texts } from './texts';

const screens = [
  {
    path: '/ai-tools',
    roles: ['admin'],
    menu: { label: texts.ref('tools.title'), icon: Sparkles, order: 71 },
    screen: lazyScreen(() => import('./tools-screen'), 'ToolsScreen'),
  },
  {
    path: '/ai-usage',
    roles: ['finance'],
    menu: { label: texts.ref('usage.title'), icon: ChartColumn, order: 72 },
    screen: lazyScreen(() => import('./usage-screen'), 'UsageScreen'),
  },
  {
    path: '/ai-examples',
    roles: ['admin'],
    menu: { label: texts.ref('examples.title'), icon: Lightbulb, order: 73 },
    screen: lazyScreen(() => import('./examples-screen'), 'ExamplesScreen'),
  },
] satisfies ConsoleScreen[];

export const aiToolsConsole: ConsoleDomain<typeof screens> = {
  name: 'ai-tools',
  texts,
  screens,
  auditActions: {
    'ai-example.save': texts.ref('audit.save'),
    'ai-example.remove': texts.ref('audit.remove'),
  },
};
