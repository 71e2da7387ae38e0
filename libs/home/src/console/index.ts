import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { CircleHelp, ClipboardList, Megaphone } from 'lucide-react';
import { texts } from './texts';

const screens = [
  {
    path: '/banners',
    roles: ['shop'],
    menu: { label: texts.ref('banners.title'), icon: Megaphone, order: 50 },
    screen: lazyScreen(() => import('./banners/banners-screen'), 'BannersScreen'),
  },
  {
    path: '/help',
    roles: ['support'],
    menu: { label: texts.ref('help.title'), icon: CircleHelp, order: 51 },
    screen: lazyScreen(() => import('./help/help-screen'), 'HelpScreen'),
  },
  {
    path: '/surveys',
    roles: ['support'],
    menu: { label: texts.ref('surveys.title'), icon: ClipboardList, order: 52 },
    screen: lazyScreen(() => import('./surveys/surveys-screen'), 'SurveysScreen'),
  },
  {
    path: '/surveys/:id',
    roles: ['support'],
    screen: lazyScreen(() => import('./surveys/answers-screen'), 'AnswersScreen'),
  },
] satisfies ConsoleScreen[];

export const homeConsole: ConsoleDomain<typeof screens> = {
  name: 'home',
  texts,
  screens,
  auditActions: {
    'banner.save': texts.ref('audit.bannerSave'),
    'banner.delete': texts.ref('audit.bannerDelete'),
    'help.save': texts.ref('audit.helpSave'),
    'help.delete': texts.ref('audit.helpDelete'),
    'survey.save': texts.ref('audit.surveySave'),
  },
};
