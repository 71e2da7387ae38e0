import { lazyScreen } from '@krapao/frame';
import type { ConsoleDomain, ConsoleScreen } from '@krapao/staff/console';
import { MessageCircle, Send } from 'lucide-react';
import { texts } from './texts';

const AUDIT_ACTIONS = [
  'save-message',
  'test-message',
  'send-message',
  'stop-message',
  'publish-menus',
] as const;

const screens = [
  {
    path: '/messages',
    roles: ['marketing'],
    menu: { label: texts.ref('messages.title'), icon: Send, order: 49 },
    screen: lazyScreen(() => import('./messages/messages-screen'), 'MessagesScreen'),
  },
  {
    path: '/messages/:id',
    roles: ['marketing'],
    screen: lazyScreen(() => import('./messages/message-screen'), 'MessageScreen'),
  },
  {
    path: '/line',
    roles: ['marketing'],
    menu: { label: texts.ref('line.title'), icon: MessageCircle, order: 49 },
    screen: lazyScreen(() => import('./line/line-screen'), 'LineScreen'),
  },
] satisfies ConsoleScreen[];

export const inboxConsole: ConsoleDomain<typeof screens> = {
  name: 'inbox',
  texts,
  auditActions: Object.fromEntries(
    AUDIT_ACTIONS.map((action) => [`inbox.${action}`, texts.ref(`audit.${action}`)]),
  ),
  screens,
};
