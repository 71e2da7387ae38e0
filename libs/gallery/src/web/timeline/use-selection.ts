import { loadUntil, whileInFlight, type ListQuery } from '@krapao/api-client';
import { bangkokDay } from '@krapao/thai';
import { showToast } from '@krapao/ui';
import { useState } from 'react';
import { MAX_AT_ONCE, type Item } from '../../contract';
import { useT } from '../texts';

export interface Selection {
  /** Undefined until the member starts selecting. */
  ids?: ReadonlySet<string>;
  start(): void;
  end(): void;
  /** Selects them all, or if they all are, none. */
  toggle(items: readonly Item[]): void;
  /** The same for a whole day, whose last photos may not have been fetched yet. */
  toggleDay(day: string): Promise<void>;
}

export function useSelection(query: ListQuery<Item>): Selection {
  const t = useT();
  const [ids, setIds] = useState<ReadonlySet<string>>();

  function toggle(items: readonly Item[]): void {
    const next = new Set(ids);
    const change = items.every(({ id }) => next.has(id)) ? 'delete' : 'add';
    for (const { id } of items) next[change](id);
    if (next.size <= MAX_AT_ONCE) setIds(next);
    else showToast('warning', t('tooMany', { max: MAX_AT_ONCE.toLocaleString('en') }));
  }
  async function toggleDay(day: string): Promise<void> {
    const ofDay = (items: readonly Item[]): Item[] =>
      items.filter(({ takenAt }) => bangkokDay(takenAt) === day);
    const isEnough = (items: readonly Item[]): boolean =>
      ofDay(items.slice(-1)).length === 0 || ofDay(items).length > MAX_AT_ONCE;
    toggle(ofDay((await whileInFlight(() => loadUntil(query, isEnough))).items));
  }
  return { ids, toggle, toggleDay, start: () => setIds(new Set()), end: () => setIds(undefined) };
}
