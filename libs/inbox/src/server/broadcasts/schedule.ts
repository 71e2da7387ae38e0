import type { Queryable, Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { LANGUAGES } from '@krapao/protocol';
import { defineApproval, onApproval, requestApproval } from '@krapao/staff/server';
import { dateTimeText } from '@krapao/texts';
import { addMs, bangkokMonth, DAY_MS } from '@krapao/thai';
import { scheduleBroadcast } from '../../contract/broadcasts';
import { inboxConsoleErrors } from '../../contract/errors';
import type { Context } from '../context';
import { readQuota } from '../quota/quota';
import { t } from '../texts';
import { isQuiet } from './quiet-hours';
import { countReach } from './reach';
import { lockBroadcast, requireBroadcast, updateBroadcast } from './rows';
import { queueSending } from './send';

const FURTHEST_AHEAD_MS = 90 * DAY_MS;

interface Sending {
  id: number;
  revision: number;
  sendAt?: string;
}

const sending = defineApproval<Sending>({
  kind: 'inbox.send-message',
  roles: ['marketing'],
  errors: ['message_changed'],
});

export function requireLine({ line }: Context): void {
  if (!line.isOn) throw inboxConsoleErrors.refusal('line_unavailable');
}

async function requireGoodTime(db: Queryable, at: Date): Promise<void> {
  if (at < db.now() || at > addMs(db.now(), FURTHEST_AHEAD_MS))
    throw inboxConsoleErrors.refusal('time_out_of_range');
  if (await isQuiet(db, at)) throw inboxConsoleErrors.refusal('quiet_hours');
}

async function letGo(tx: Tx, { id, revision, sendAt }: Sending): Promise<void> {
  const broadcast = await lockBroadcast(tx, id);
  if (broadcast.state !== 'draft' || broadcast.revision !== revision)
    throw inboxConsoleErrors.refusal('message_changed');
  await updateBroadcast(tx, id, {
    state: 'scheduled',
    sendAt: sendAt ? new Date(sendAt) : tx.now(),
  });
  await queueSending(tx, id);
}

export const scheduleCalls = (context: Context): Handler[] => [
  handle(scheduleBroadcast, async ({ db, caller, input: { id, sendAt } }) => {
    requireLine(context);
    const broadcast = await requireBroadcast(db, id);
    const { state, revision, title, body, button, link, audienceId } = broadcast;
    if (state !== 'draft') throw inboxConsoleErrors.refusal('message_changed');
    const at = sendAt ? new Date(sendAt) : undefined;
    if (at) await requireGoodTime(db, at);

    const { reachable } = await countReach(db, context, broadcast);
    const { room } = await readQuota(db);
    const isThisMonth = !at || bangkokMonth(at) === bangkokMonth(db.now());
    if (isThisMonth && room !== null && reachable > room)
      throw inboxConsoleErrors.refusal('quota_short');

    const audience = (await context.audiences?.list(db))?.find(
      (one) => one.id === audienceId,
    )?.name;
    const summary = t('broadcast.approval', {
      audience: audience ?? t('broadcast.everyone'),
      reachable,
      when: at ? dateTimeText(at) : t('broadcast.atOnce'),
      // The approver reads both languages, whichever they work in.
      words: LANGUAGES.map((language) =>
        [title, body, button].map((part) => part[language]).join(' / '),
      ).join('\n'),
      link,
    });
    const request = {
      subject: `message:${id}`,
      link: `/messages/${id}` as const,
      data: { id, revision, sendAt },
      summary,
    };
    return db.transaction((tx) => requestApproval(tx, context.keys, caller, sending, request));
  }),
  onApproval(context.keys, sending, letGo),
];
