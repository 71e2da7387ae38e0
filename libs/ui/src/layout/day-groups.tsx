import { serverNow } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { addMs, bangkokDay, DAY_MS, formatDate } from '@krapao/thai';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { Panel, Section } from './panel';

interface DayGroupsProps<Item> {
  items: readonly Item[];
  /** Gives a keyed row. */
  children(item: Item): ReactNode;
}

export function DayGroups<Item extends { at: string }>({
  items,
  children,
}: DayGroupsProps<Item>): ReactNode {
  const t = useT();
  const language = useLanguage();
  const named = {
    [bangkokDay(serverNow())]: t('today'),
    [bangkokDay(addMs(serverNow(), -DAY_MS))]: t('yesterday'),
  };
  const days = new Map<string, Item[]>();
  for (const item of items) {
    const day = bangkokDay(item.at);
    days.set(day, [...(days.get(day) ?? []), item]);
  }
  return [...days].map(([day, ofDay]) => (
    <Section key={day} title={named[day] ?? formatDate(day, language)}>
      <Panel py={0}>{ofDay.map((item) => children(item))}</Panel>
    </Section>
  ));
}
