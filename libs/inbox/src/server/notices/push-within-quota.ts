import type { Db } from '@krapao/db';
import type { Notice } from '@krapao/member/server';
import { type LineMessage, QuotaSpent } from '@krapao/messaging';
import { readSetting } from '@krapao/settings';
import type { Context } from '../context';
import { takeQuota } from '../quota/quota';
import { quotaSettings } from '../settings';

/** How much of the reserve each kind must leave. Any member can cause money out, so it gets only half. */
const LEAVES: Partial<Record<Notice['kind'], number>> = { security: 0, money_out: 0.5 };

interface Push {
  to: string;
  kind: Notice['kind'];
  retryKey: string;
}

export async function pushWithinQuota(
  db: Db,
  { line }: Context,
  { to, kind, retryKey }: Push,
  compose: () => LineMessage | Promise<LineMessage>,
): Promise<void> {
  const leaves = LEAVES[kind] ?? 1;
  const reserve = await readSetting(db, quotaSettings.reserve);
  if (!(await takeQuota(db, 1, reserve * leaves))) return;
  await line.push({ to, messages: [await compose()] }, retryKey).catch((error: unknown) => {
    // LINE's refusal can come early and pass, so what may use the reserve is tried again.
    if (leaves < 1 || !(error instanceof QuotaSpent)) throw error;
  });
}
