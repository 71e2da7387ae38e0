import { defineExtensionPoint, type Extension, type Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import type { ConsoleLink, Localized, StaffRole } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import { hasRole } from '../../contract/login';
import { searchEverything, type SearchHit } from '../../contract/overview';

const MOST_OF_A_KIND = 6;

/** What the console's search box finds in one library. */
export interface Searchable {
  /** What a hit is, as "Order". */
  kind: Localized;
  /** Who may open what it finds, besides admins. */
  roles: readonly StaffRole[];
  /** By an index. `code` is the text in capitals, without spaces or `#`. */
  find(
    tx: Tx,
    search: { text: string; code: string },
  ): Promise<{ title: Localized | string; link: ConsoleLink }[]>;
}

const searchables = defineExtensionPoint<Searchable>('staff.search');

/** For a module's `extensions`. */
export const addToSearch = (searchable: Searchable): Extension => searchables.extend(searchable);

export const searchCall: Handler = handle(searchEverything, ({ db, caller, input }) =>
  db.transaction(async (tx) => {
    const text = cleanTyped(input.search);
    const code = text.replace(/[ #]/g, '').toUpperCase();
    const hits: SearchHit[] = [];
    if (!code) return hits;
    for (const { kind, roles, find } of searchables.read(tx)) {
      if (!hasRole(caller.roles, roles)) continue;
      for (const { title, link } of (await find(tx, { text, code })).slice(0, MOST_OF_A_KIND))
        hits.push({
          kind,
          link,
          title: typeof title === 'string' ? { th: title, en: title } : title,
        });
    }
    return hits;
  }),
);
