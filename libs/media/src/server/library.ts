import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { onlyRow, type Db, type Queryable, type Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { enqueue } from '@krapao/jobs';
import { lockMember, requireActive } from '@krapao/member/server';
import { eq } from 'drizzle-orm';
import { VARIANTS, type Purpose, type Variant } from '../contract';
import { decrypt, encrypt, newWrappedKey } from './encryption';
import { findFile, removeOrphan, type StoredFile } from './files';
import { renderPicture } from './pictures/render';
import type { Source } from './pictures/spool';
import { requireRoom } from './quota';
import { files } from './schema';
import { openStore } from './store/open-store';

// Long after any upload has either got its row or failed.
const ORPHAN_CHECK_SECONDS = 3600;

type Transacting = Queryable & Pick<Db, 'transaction'>;

interface NewPicture {
  purpose: Purpose;
  /** Null for staff. */
  memberId: string | null;
  /** Saving again with the same key gives the first file. */
  key: string;
  source: Source;
}

/** The content of files, for the routes and for a library that makes or reads pictures itself. */
export interface Library {
  /** The file is swept unless it is then attached. */
  save(db: Transacting, picture: NewPicture): Promise<StoredFile>;
  read(file: StoredFile, variant: Variant): Promise<Readable>;
  removeIfOrphan(db: Queryable, id: string): Promise<void>;
}

const nameOf = (id: string, variant: Variant): string => `${id.slice(0, 2)}/${id}.${variant}`;

async function findUpload(db: Queryable, uploadKey: string): Promise<StoredFile | undefined> {
  const [file] = await db.select().from(files).where(eq(files.uploadKey, uploadKey));
  return file;
}

/** The member's lock puts their parallel uploads, and the deletion of their account, in order. */
async function record(tx: Tx, file: typeof files.$inferInsert): Promise<StoredFile> {
  if (file.memberId) {
    requireActive(await lockMember(tx, file.memberId));
    if (!(await findUpload(tx, file.uploadKey))) await requireRoom(tx, file.memberId, file.bytes);
  }
  await tx.insert(files).values(file).onConflictDoNothing({ target: files.uploadKey });
  return onlyRow(await tx.select().from(files).where(eq(files.uploadKey, file.uploadKey)));
}

export function createLibrary({ env, keys }: Platform): Library {
  const store = openStore(env);

  async function removeIfOrphan(db: Queryable, id: string): Promise<void> {
    if (await findFile(db, id)) return;
    for (const variant of VARIANTS) await store.remove(nameOf(id, variant));
  }

  async function save(
    db: Transacting,
    { purpose, memberId, key, source }: NewPicture,
  ): Promise<StoredFile> {
    const uploadKey = keys.hash('media-upload', JSON.stringify([purpose.name, memberId, key]));
    const earlier = await findUpload(db, uploadKey);
    if (earlier) return earlier;
    if (memberId) await requireRoom(db, memberId, 1);

    const rendered = await renderPicture(source, purpose.longestSide);
    const { format, width, height, full, thumbnail } = rendered;
    const id = randomBytes(16).toString('hex');
    const wrappedKey = purpose.privacy === 'encrypted' ? newWrappedKey(keys) : null;

    // Queued first, so that not even a crash leaves a file in the store without a row.
    await db.transaction((tx) =>
      enqueue(tx, removeOrphan, { id }, { delaySeconds: ORPHAN_CHECK_SECONDS }),
    );
    for (const variant of VARIANTS) {
      const content = rendered[variant];
      const stored = wrappedKey ? await encrypt(keys, wrappedKey, content) : content;
      await store.put(nameOf(id, variant), stored);
    }
    return db
      .transaction((tx) =>
        record(tx, {
          ...{ id, memberId, uploadKey, wrappedKey, format, width, height },
          purpose: purpose.name,
          isPublic: purpose.privacy === 'public',
          outlastsAccount: purpose.outlastsAccount ?? false,
          bytes: full.length + thumbnail.length,
          uploadedAt: tx.now(),
        }),
      )
      .finally(() => removeIfOrphan(db, id));
  }

  async function read({ id, wrappedKey }: StoredFile, variant: Variant): Promise<Readable> {
    const stored = await store.get(nameOf(id, variant));
    if (!wrappedKey) return stored;
    // Whole, so that not a byte is given out before it has been authenticated.
    return Readable.from(await decrypt(keys, wrappedKey, await buffer(stored)));
  }

  return { save, read, removeIfOrphan };
}
