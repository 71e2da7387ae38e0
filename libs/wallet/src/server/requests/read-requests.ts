import type { Queryable } from '@krapao/db';
import { beforeCursor, PHONE_PAGE, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { MAX_FRIENDS } from '@krapao/member/contract';
import {
  maskedName,
  type Member,
  placesUsed,
  readMembers,
  requireMember,
} from '@krapao/member/server';
import type { AppLink, CallOutput } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { and, desc, eq, inArray } from 'drizzle-orm';
import {
  type listRequests,
  type RequestView,
  type ShareView,
  sumOfShares,
  walletErrors,
} from '../../contract';
import { costOfTicks } from '../../contract/receipt';
import { requireCard } from '../card/find-card';
import { type MoneyRequest, requests, type Share, shares } from '../schema';
import { walletSettings } from '../settings';

export async function requireRequest(db: Queryable, id: string): Promise<MoneyRequest> {
  const [request] = await db.select().from(requests).where(eq(requests.id, id));
  if (!request) throw walletErrors.refusal('request_not_found');
  return request;
}

export const statusOf = (
  { status }: Share,
  { expiresAt }: MoneyRequest,
  now: Date,
): ShareView['status'] => (status === 'open' && expiresAt <= now ? 'expired' : status);

/** Gives each request's shares as one member may see them. */
async function readShares(
  db: Queryable,
  ids: string[],
  viewerId: string,
): Promise<(request: MoneyRequest) => ShareView[]> {
  const rows = await db
    .select()
    .from(shares)
    .where(inArray(shares.requestId, ids))
    .orderBy(shares.position);
  const payers = await readMembers(
    db,
    rows.flatMap(({ payerId }) => payerId ?? []),
  );
  return (request) =>
    rows
      .filter(({ requestId }) => requestId === request.id)
      .map((share) => {
        const { position, name, amount, payerId, transactionId, ticks } = share;
        const isParty = viewerId === request.memberId || viewerId === payerId;
        const payer = payers.find(({ id, status }) => id === payerId && status !== 'deleted');
        const shownName = isParty && payer ? maskedName(payer) : undefined;
        return {
          position,
          name,
          amountSatang: amount,
          status: statusOf(share, request, db.now()),
          ...(isParty && {
            paidBy: transactionId ? shownName : undefined,
            transactionId: transactionId ?? undefined,
          }),
          ticked: ticks ? { ticks, isMine: viewerId === payerId, by: shownName } : undefined,
        };
      });
}

/** The entry screen sends a member straight on, and a guest through registration with the code. */
async function shareLinkOf(
  db: Queryable,
  keys: Keys,
  requester: Member,
  id: string,
): Promise<AppLink> {
  const hasPlace = (await placesUsed(db, keys, requester)) < MAX_FRIENDS;
  return `/?${new URLSearchParams({ next: `/request?id=${id}`, ...(hasPlace && { promo: requester.promotionCode }) })}`;
}

export async function viewRequest(
  db: Queryable,
  keys: Keys,
  id: string,
  viewerId: string,
): Promise<RequestView> {
  const request = await requireRequest(db, id);
  const requester = await requireMember(db, request.memberId);
  const shown = (await readShares(db, [id], viewerId))(request);
  const isOwn = viewerId === requester.id;
  const { receipt, ownTicks } = request;
  return {
    requestId: id,
    isOwn,
    requester: maskedName(requester),
    toCardNo: (await requireCard(db, requester.id)).cardNo,
    note: request.note,
    totalSatang: request.total,
    ownSatang:
      request.total -
      sumOfShares(receipt ? shown.filter(({ status }) => status !== 'cancelled') : shown),
    dishes: receipt
      ? { receipt, ownTicks: ownTicks ?? [], isOpen: request.expiresAt > db.now() }
      : undefined,
    feeSatang: await readSetting(db, walletSettings.transferFee),
    shares: shown,
    expiresAt: request.expiresAt.toISOString(),
    shareLink: isOwn ? await shareLinkOf(db, keys, requester, id) : undefined,
  };
}

export async function pageOfRequests(
  db: Queryable,
  memberId: string,
  cursor?: string,
): Promise<CallOutput<typeof listRequests>> {
  const rows = await db
    .select()
    .from(requests)
    .where(and(eq(requests.memberId, memberId), beforeCursor(requests.position, cursor)))
    .orderBy(desc(requests.position))
    .limit(PHONE_PAGE + 1);
  const { items, nextCursor } = toPage(rows, PHONE_PAGE, ({ position }) => position);
  const sharesOf = await readShares(
    db,
    items.map(({ id }) => id),
    memberId,
  );
  return {
    items: items.map((request) => ({
      requestId: request.id,
      note: request.note,
      shares: sharesOf(request),
      askedSatang: request.receipt
        ? request.total - costOfTicks(request.receipt, request.ownTicks ?? [])
        : sumOfShares(sharesOf(request)),
      at: request.createdAt.toISOString(),
    })),
    nextCursor,
  };
}
