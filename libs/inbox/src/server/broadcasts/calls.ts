import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import {
  beforeCursor,
  CONSOLE_PAGE,
  countAgainstLimit,
  handle,
  type Handler,
  toPage,
} from '@krapao/http';
import { findMember } from '@krapao/member/server';
import { sendToChat } from '@krapao/member/server';
import { type AppLink, LANGUAGES, type ParsedInput } from '@krapao/protocol';
import { readSettings } from '@krapao/settings';
import {
  defineVersions,
  recordAudit,
  withAwaitsApproval,
  withdrawRequestsAbout,
} from '@krapao/staff/server';
import { parseMobile } from '@krapao/thai';
import { desc } from 'drizzle-orm';
import {
  type BroadcastView,
  estimateBroadcast,
  getBroadcast,
  getBroadcastResults,
  getSendingTerms,
  listBroadcasts,
  saveBroadcast,
  stopBroadcast,
  testBroadcast,
} from '../../contract/broadcasts';
import { inboxConsoleErrors } from '../../contract/errors';
import { openBroadcast } from '../../contract/notices';
import type { Context } from '../context';
import { readQuota } from '../quota/quota';
import { type Broadcast, broadcasts } from '../schema';
import { quietSettings } from '../settings';
import { broadcastMessage } from './message';
import { countReach, reachableAmong } from './reach';
import { readBroadcastResults } from './results';
import { isUnderWay, lockBroadcast, recordClick, requireBroadcast, updateBroadcast } from './rows';
import { requireLine, scheduleCalls } from './schedule';

const TESTS = { name: 'inbox.tests', max: 20, windowSeconds: 86_400 };

const versions = defineVersions(({ revision }: Broadcast) => ({ revision }));

function viewsOf(db: Queryable, rows: Broadcast[]): Promise<BroadcastView[]> {
  const views = rows.map((row) => ({
    ...versions.addTo(row),
    sendAt: row.sendAt?.toISOString() ?? null,
  }));
  return withAwaitsApproval(db, views, ({ id }) => `message:${id}`);
}

async function saveDraft(
  tx: Tx,
  context: Context,
  { id, version, ...typed }: ParsedInput<typeof saveBroadcast>,
): Promise<number> {
  if (context.isAppPath?.(typed.link.replace(/[?#].*/, '')) === false)
    throw inboxConsoleErrors.refusal('page_unknown');
  const audiences = (await context.audiences?.list(tx)) ?? [];
  if (typed.audienceId !== null && !audiences.some((audience) => audience.id === typed.audienceId))
    throw inboxConsoleErrors.refusal('audience_not_found');
  const content = { ...typed, link: typed.link as AppLink };
  if (!id) return onlyRow(await tx.insert(broadcasts).values(content).returning()).id;

  const draft = await lockBroadcast(tx, id);
  if (draft.state !== 'draft') throw inboxConsoleErrors.refusal('message_changed');
  versions.require(draft, version);
  await withdrawRequestsAbout(tx, `message:${id}`);
  await updateBroadcast(tx, id, { ...content, revision: draft.revision + 1 });
  return id;
}

async function sendTest(
  tx: Tx,
  context: Context,
  id: number,
  typedMobile: string,
): Promise<string> {
  const broadcast = await requireBroadcast(tx, id);
  const mobile = parseMobile(typedMobile);
  const member = mobile ? await findMember(tx, { mobile }) : undefined;
  const [tester] = member ? await reachableAmong(tx, context, null, [member.id]) : [];
  if (!tester) throw inboxConsoleErrors.refusal('tester_not_found');

  const messages = LANGUAGES.map((language) =>
    broadcastMessage(context, broadcast, language, { isTest: true }),
  );
  if (!(await sendToChat(tx, context.env, tester.id, messages)))
    throw inboxConsoleErrors.refusal('quota_short');
  return tester.id;
}

export const broadcastCalls = (context: Context): Handler[] => [
  handle(listBroadcasts, async ({ db, input }) => {
    const rows = await db
      .select()
      .from(broadcasts)
      .where(beforeCursor(broadcasts.id, input.cursor))
      .orderBy(desc(broadcasts.id))
      .limit(CONSOLE_PAGE + 1);
    return toPage(await viewsOf(db, rows), CONSOLE_PAGE, ({ id }) => id);
  }),
  handle(getBroadcast, async ({ db, input }) =>
    onlyRow(await viewsOf(db, [await requireBroadcast(db, input.id)])),
  ),
  handle(getSendingTerms, async ({ db }) => ({
    audiences: (await context.audiences?.list(db)) ?? [],
    ...(await readSettings(db, quietSettings)),
  })),
  handle(estimateBroadcast, async ({ db, input }) => ({
    ...(await countReach(db, context, await requireBroadcast(db, input.id))),
    quota: await readQuota(db),
  })),
  handle(getBroadcastResults, async ({ db, input }) =>
    readBroadcastResults(db, context, (await requireBroadcast(db, input.id)).id),
  ),

  handle(saveBroadcast, ({ db, caller, input }) =>
    db.transaction(async (tx) => {
      const id = await saveDraft(tx, context, input);
      await recordAudit(tx, caller, {
        action: 'inbox.save-message',
        subject: `message:${id}`,
        details: { name: input.title.en },
      });
      return { id };
    }),
  ),

  handle(testBroadcast, async ({ db, caller, input: { id, mobile } }) => {
    requireLine(context);
    await countAgainstLimit(db, caller.staffId, TESTS);
    await db.transaction(async (tx) => {
      const memberId = await sendTest(tx, context, id, mobile);
      await recordAudit(tx, caller, {
        action: 'inbox.test-message',
        subject: `message:${id}`,
        details: { memberId },
      });
    });
    return {};
  }),

  ...scheduleCalls(context),

  handle(stopBroadcast, ({ db, caller, input: { id } }) =>
    db.transaction(async (tx) => {
      if (!isUnderWay(await lockBroadcast(tx, id)))
        throw inboxConsoleErrors.refusal('message_changed');
      await updateBroadcast(tx, id, { state: 'stopped' });
      await recordAudit(tx, caller, { action: 'inbox.stop-message', subject: `message:${id}` });
      return {};
    }),
  ),

  handle(openBroadcast, async ({ db, caller, input }) => ({
    link: await recordClick(db, input.id, caller.memberId),
  })),
];
