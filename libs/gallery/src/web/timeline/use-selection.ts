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
  toggle(items: Item[]): void;
}

export function useSelection(): Selection {
  const t = useT();
  const [ids, setIds] = useState<ReadonlySet<string>>();

  function toggle(items: Item[]): void {
    const next = new Set(ids);
    const change = items.every(({ id }) => next.has(id)) ? 'delete' : 'add';
    for (const { id } of items) next[change](id);
    if (next.size <= MAX_AT_ONCE) setIds(next);
    else showToast('warning', t('tooMany', { max: MAX_AT_ONCE.toLocaleString('en') }));
  }
  return { ids, toggle, start: () => setIds(new Set()), end: () => setIds(undefined) };
}
