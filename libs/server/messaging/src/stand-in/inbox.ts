import type { Queryable } from '@krapao/db';
import { html, readRecords, type Html } from '@krapao/http/stand-in';
import { formatDateTime } from '@krapao/thai';

export interface Delivered {
  to: string;
  text: string;
  at: string;
}

/** What a stand-in has delivered, to one receiver or to all, newest first. */
export async function readInbox(db: Queryable, kind: string, to?: string): Promise<Delivered[]> {
  const records = await readRecords<Delivered>(db, kind, to ? { to } : {});
  return records.map(({ body, at }) => ({ ...body, at }));
}

export async function inboxPanel(db: Queryable, kind: string): Promise<Html> {
  const inbox = (await readInbox(db, kind)).slice(0, 10);
  if (inbox.length === 0) return html`<p>Nothing has been sent yet.</p>`;
  return html`<ul class="inbox">
    ${inbox.map(
      ({ to, text, at }) =>
        html`<li>
          <small>To ${to} · ${formatDateTime(at, 'en')}</small>
          <p>${text}</p>
        </li>`,
    )}
  </ul>`;
}
