import type { Tx } from '@krapao/db';
import { beforeCursor, handle, handleOnce, type Handler, PHONE_PAGE, toPage } from '@krapao/http';
import { defineJob, enqueue, onEvent, onJob, onSchedule, type Worker } from '@krapao/jobs';
import { memberJoined, mobileHashOf, requireMember } from '@krapao/member/server';
import { and, desc, eq } from 'drizzle-orm';
import { claimAward, getMemberCode, listAwards, lookUpClaim } from '../../contract/awards';
import { posErrors } from '../../contract/errors';
import { cashiersOf } from '../names';
import type { PosContext } from '../ports';
import { apiKeys } from '../schema';
import { ownStore } from '../stores/as-owner';
import { requireStore } from '../stores/rows';
import { t } from '../texts';
import { lapseAwards } from './end-award';
import { payAward } from './give-award';
import { issueMemberCode } from './member-code';
import { lockAward, lockFund, requireAward, viewAward } from './rows';
import { awards } from './schema';

const claimJob = defineJob<{ id: string; memberId: string }>('pos.claim-award');

/** Only whoever has proved the number that was typed, so a cashier who keeps the QR gains nothing. */
async function claim(tx: Tx, context: PosContext, id: string, memberId: string): Promise<void> {
  const [store, award] = await lockAward(tx, id);
  if (award.status === 'given' && award.memberId === memberId) return;
  if (award.status !== 'unclaimed' || award.claimUntil <= tx.now())
    throw posErrors.refusal('award_ended');
  const { mobile } = await requireMember(tx, memberId);
  if (mobileHashOf(context.keys, mobile) !== award.mobileHash)
    throw posErrors.refusal('other_mobile');
  const fund = await lockFund(tx, store, memberId);
  await payAward(tx, context, store, award, { fundId: fund.id, memberId });
}

export const awardCalls = (context: PosContext): Handler[] => [
  handle(getMemberCode, async ({ db, caller }) =>
    issueMemberCode(context.keys, caller.memberId, db.now()),
  ),

  handle(lookUpClaim, async ({ db, input }) => {
    const { storeId, status, pointsHundredths, claimUntil } = await requireAward(db, input.id);
    // One that was given still shows, since a newcomer comes back here after joining has claimed it.
    if (status === 'voided' || claimUntil <= db.now()) throw posErrors.refusal('award_ended');
    const { name } = await requireStore(db, { storeId });
    return { storeName: name, pointsHundredths, until: claimUntil.toISOString() };
  }),

  handleOnce(claimAward, {
    async commit(tx, { caller, input }) {
      await claim(tx, context, input.id, caller.memberId);
      return {};
    },
  }),

  handle(listAwards, async (request) => {
    const { db, input } = request;
    const { id } = await ownStore(request);
    const rows = await db
      .select({ row: awards, keyName: apiKeys.name })
      .from(awards)
      .leftJoin(apiKeys, eq(apiKeys.id, awards.keyId))
      .where(and(eq(awards.storeId, id), beforeCursor(awards.serial, input.cursor)))
      .orderBy(desc(awards.serial))
      .limit(PHONE_PAGE + 1);
    const page = toPage(rows, PHONE_PAGE, ({ row }) => row.serial);
    const cashiers = await cashiersOf(
      db,
      rows.map(({ row }) => row.shiftId),
    );
    const items = page.items.map(({ row, keyName }) => ({
      ...viewAward(row),
      by: cashiers.get(row.shiftId) ?? t('byKey', { name: keyName ?? '' }),
    }));
    return { ...page, items };
  }),
];

export const awardWorkers = (context: PosContext): Worker[] => [
  // A job for each, since each locks another store.
  onEvent(memberJoined, 'pos.claim-on-joining', async (tx, { memberId }) => {
    const { mobile } = await requireMember(tx, memberId);
    const waiting = eq(awards.mobileHash, mobileHashOf(context.keys, mobile));
    for (const { id } of await tx.select({ id: awards.id }).from(awards).where(waiting))
      await enqueue(tx, claimJob, { id, memberId });
  }),
  onJob(claimJob, ({ id, memberId }, { db }) =>
    db
      .transaction((tx) => claim(tx, context, id, memberId))
      .catch((error: unknown) => {
        if (!posErrors.is(error, 'award_ended', 'other_mobile')) throw error;
      }),
  ),
  onSchedule('20 * * * *', 'pos.lapse-awards', lapseAwards),
];
