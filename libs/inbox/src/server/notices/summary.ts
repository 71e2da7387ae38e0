import { lockName, type Db } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import { dateTimeText } from '@krapao/texts';
import { and, eq, gte, isNotNull, lt } from 'drizzle-orm';
import { voiceOf } from '../cards';
import type { Context } from '../context';
import { notices } from '../schema';
import { t } from '../texts';
import type { NoticePush } from './courier';
import { pushWithinQuota } from './push-within-quota';

interface Summary extends Pick<NoticePush, 'to' | 'language' | 'memberId'> {
  /** The period, in milliseconds. */
  from: number;
  until: number;
}

export const summaryJob = defineJob<Summary>('inbox.push-summary');

/**
 * Money that leaves past its ration is told of once a period, or a thief could use the ration up
 * and then take the rest in silence.
 */
export function queueSummary(
  db: Db,
  { to, language, memberId, at }: NoticePush,
  periodMs: number,
): Promise<void> {
  const from = Math.floor(Date.parse(at) / periodMs) * periodMs;
  const until = from + periodMs;
  return db.transaction(async (tx) => {
    // Pushes run side by side, and each would find no summary waiting.
    await lockName(tx, `inbox.summary ${memberId}`);
    const delaySeconds = Math.max(0, Math.ceil((until - tx.now().getTime()) / 1000));
    const summary = { to, language, memberId, from, until };
    await enqueue(tx, summaryJob, summary, { delaySeconds, unlessWaiting: true });
  });
}

export async function pushSummary(
  db: Db,
  context: Context,
  { to, language, memberId, from, until }: Summary,
  retryKey: string,
): Promise<void> {
  const count = await db.$count(
    notices,
    and(
      eq(notices.memberId, memberId),
      eq(notices.kind, 'money_out'),
      isNotNull(notices.amount),
      gte(notices.at, new Date(from)),
      lt(notices.at, new Date(until)),
    ),
  );
  // The account has been deleted since.
  if (count === 0) return;
  const { say, card, open } = voiceOf(context, language);
  const text = say(t('receipt.summary', { times: count, since: dateTimeText(new Date(from)) }));
  await pushWithinQuota(db, context, { to, kind: 'money_out', retryKey }, () =>
    card({ altText: text, text, buttons: [open(t('menu.inbox'), '/inbox')] }),
  );
}
