import type { ConsoleScreen } from '../console-domain';

export type MenuEntry = NonNullable<ConsoleScreen['menu']> & { path: string };

/** Each holds the items whose `order` is from its own up to the next group's. `top` has no heading. */
const GROUPS = [
  { name: 'top', from: -Infinity },
  { name: 'members', from: 0 },
  { name: 'money', from: 20 },
  { name: 'payouts', from: 40 },
  { name: 'books', from: 43 },
  { name: 'points', from: 45 },
  { name: 'content', from: 50 },
  { name: 'shops', from: 60 },
  { name: 'ai', from: 71 },
  { name: 'system', from: 100 },
  { name: 'top', from: 800 },
  { name: 'system', from: 900 },
] as const;

export type GroupName = (typeof GROUPS)[number]['name'];

export const groupOf = ({ order }: MenuEntry): GroupName =>
  GROUPS.findLast(({ from }) => order >= from)?.name ?? 'top';
