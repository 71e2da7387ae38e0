import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Db, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { and, eq, isNotNull } from 'drizzle-orm';
import { mediaErrors } from '../../contract';
import { decrypt, encrypt } from '../encryption';
import { uploadParts, uploads } from '../schema';
import type { FileStore } from '../store/file-store';
import { discardUpload, type Unfinished } from './unfinished';

/** The most that is sent again when a connection dies without a word. */
const PART_BYTES = 2 ** 20;
/** Five times what the largest file needs. Without it, a file could come a byte at a time. */
const MAX_PARTS = 1000;

export interface Keeping {
  db: Db;
  keys: Keys;
  store: FileStore;
}

export const partName = (id: string): string => `parts/${id}`;

export async function* inParts(source: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes < PART_BYTES) continue;
    yield Buffer.concat(chunks);
    chunks = [];
    bytes = 0;
  }
  if (bytes > 0) yield Buffer.concat(chunks);
}

/** Whether the upload still ends at `start`, and now ends `bytes` later. */
async function advance(tx: Tx, uploadId: string, start: number, bytes: number): Promise<boolean> {
  const moved = await tx
    .update(uploads)
    .set({ received: start + bytes, touchedAt: tx.now() })
    .where(and(eq(uploads.id, uploadId), eq(uploads.received, start)))
    .returning({ id: uploads.id });
  return moved.length > 0;
}

/**
 * Gives false where the upload no longer ends at `start`. So of two requests that carry the same
 * bytes, perhaps to two replicas, one counts, and no lock is held while they arrive.
 */
export async function addPart(
  { db, keys, store }: Keeping,
  { id: uploadId, uploader, wrappedKey }: Unfinished,
  start: number,
  content: Buffer,
): Promise<boolean> {
  if ((await db.$count(uploadParts, eq(uploadParts.uploadId, uploadId))) >= MAX_PARTS) {
    await discardUpload(db, uploader, uploadId);
    throw mediaErrors.refusal('file_not_found');
  }
  const id = randomBytes(16).toString('hex');
  const isListed = await db.transaction(async (tx) => {
    if (!(await advance(tx, uploadId, start, 0))) return false;
    await tx.insert(uploadParts).values({ id, uploadId });
    return true;
  });
  if (!isListed) return false;

  await store.put(partName(id), wrappedKey ? await encrypt(keys, wrappedKey, content) : content);
  const counts = await db.transaction(async (tx) => {
    if (!(await advance(tx, uploadId, start, content.length))) return false;
    await tx.update(uploadParts).set({ start }).where(eq(uploadParts.id, id));
    return true;
  });
  if (!counts) await store.remove(partName(id));
  return counts;
}

export async function* contentOf(
  { db, keys, store }: Keeping,
  { id: uploadId, wrappedKey }: Unfinished,
): AsyncIterable<Buffer> {
  const parts = await db
    .select()
    .from(uploadParts)
    .where(and(eq(uploadParts.uploadId, uploadId), isNotNull(uploadParts.start)))
    .orderBy(uploadParts.start);
  // It was discarded a moment ago, or is empty.
  if (parts.length === 0) throw mediaErrors.refusal('file_not_found');
  for (const { id } of parts) {
    const stored = await buffer(await store.get(partName(id)));
    yield wrappedKey ? await decrypt(keys, wrappedKey, stored) : stored;
  }
}
