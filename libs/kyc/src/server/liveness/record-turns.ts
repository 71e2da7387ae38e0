import type { Queryable, Tx } from '@krapao/db';
import { randomToken, type Keys } from '@krapao/keys';
import type { Turn } from '@krapao/media/contract';
import { attachFile, drawTurns } from '@krapao/media/server';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq, gt, isNotNull, isNull, type SQL } from 'drizzle-orm';
import { kycErrors, LINK_MINUTES, LIVENESS_FRAME } from '../../contract';
import { openDraft } from '../application/draft';
import { discardUnused } from '../pictures';
import { changeCase, lockCase } from '../records';
import { livenessLinks } from '../schema';
import { endLinks } from './end-links';

// Short, so that there is little time to prepare pictures of the turns that were drawn.
const PASS_MS = 5 * MINUTE_MS;

const hashOf = (keys: Keys, secret: string): string => keys.hash('liveness-link', secret);

const isLive = (db: Queryable, keys: Keys, secret: string): SQL | undefined =>
  and(eq(livenessLinks.secretHash, hashOf(keys, secret)), gt(livenessLinks.expiresAt, db.now()));

export async function createLink(tx: Tx, keys: Keys, memberId: string): Promise<string> {
  const { form, editable } = await openDraft(tx, keys, await lockCase(tx, memberId));
  if (!form.consent) throw kycErrors.refusal('consent_required');
  if (!editable.includes('liveness')) throw kycErrors.refusal('not_open');
  const token = randomToken();
  const expiresAt = addMs(tx.now(), LINK_MINUTES * MINUTE_MS);
  await tx.insert(livenessLinks).values({ secretHash: hashOf(keys, token), memberId, expiresAt });
  return token;
}

export async function spendLink(
  db: Queryable,
  keys: Keys,
  token: string,
): Promise<{ pass: string; turns: Turn[] }> {
  const pass = randomToken();
  const turns = drawTurns();
  const spent = await db
    .update(livenessLinks)
    .set({ secretHash: hashOf(keys, pass), turns, expiresAt: addMs(db.now(), PASS_MS) })
    .where(and(isLive(db, keys, token), isNull(livenessLinks.turns)))
    .returning();
  if (spent.length === 0) throw kycErrors.refusal('liveness_link_dead');
  return { pass, turns };
}

export async function requirePass(
  db: Queryable,
  keys: Keys,
  pass: string,
): Promise<{ memberId: string; turns: Turn[] }> {
  const [link] = await db
    .select()
    .from(livenessLinks)
    .where(and(isLive(db, keys, pass), isNotNull(livenessLinks.turns)));
  if (!link?.turns) throw kycErrors.refusal('liveness_link_dead');
  return { memberId: link.memberId, turns: link.turns };
}

export async function recordTurns(
  tx: Tx,
  keys: Keys,
  pass: string,
  fileIds: string[],
): Promise<void> {
  const found = await lockCase(tx, (await requirePass(tx, keys, pass)).memberId);
  // Again under the lock: a submission or a decision ends every link.
  const { memberId, turns } = await requirePass(tx, keys, pass);
  const frames = turns.map((turn, index) => ({ turn, fileId: fileIds[index] ?? '' }));
  for (const { fileId } of frames) await attachFile(tx, LIVENESS_FRAME, memberId, fileId);
  await changeCase(tx, found, { frames, draftSavedAt: tx.now() });
  await endLinks(tx, memberId);
  await discardUnused(tx, keys, memberId);
}
