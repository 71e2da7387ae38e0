import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { onlyRow, type Db, type Queryable, type Tx } from '@krapao/db';
import type { Platform } from '@krapao/http';
import { enqueue } from '@krapao/jobs';
import { lockMember, requireActive } from '@krapao/member/server';
import { eq } from 'drizzle-orm';
import { VARIANTS, type DocumentPurpose, type Purpose, type Variant } from '../contract';
import { withDocument } from './documents/spool';
import { decrypt, encrypt, newWrappedKey } from './encryption';
import { findFile, removeOrphans, type StoredFile } from './files';
import { renderPicture } from './pictures/render';
import { requireRoom } from './quota';
import { files } from './schema';
import type { Source } from './spool';
import type { ByteRange } from './store/file-store';
import { openStore } from './store/open-store';

// Long after any upload has either got its row or failed.
const ORPHAN_CHECK_SECONDS = 3600;

type Transacting = Queryable & Pick<Db, 'transaction'>;

interface NewFile {
  purpose: Purpose | DocumentPurpose;
  /** Null for staff. */
  memberId: string | null;
  /** Saving again with the same key gives the first file. */
  key: string;
  source: Source;
}

/** The content of files, for the routes and for a library that makes or reads pictures itself. */
export interface Library {
  /** The file is swept unless it is then attached. */
  save(db: Transacting, file: NewFile): Promise<StoredFile>;
  /** A document has only `full`, and only a document is read by range. */
  read(file: StoredFile, variant: Variant, range?: ByteRange): Promise<Readable>;
  removeIfOrphan(db: Queryable, id: string): Promise<void>;
}

export const nameOf = (id: string, variant: Variant): string =>
  `${id.slice(0, 2)}/${id}.${variant}`;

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

  async function keep(
    db: Transacting,
    row: Omit<typeof files.$inferInsert, 'id' | 'bytes' | 'uploadedAt'>,
    contents: Partial<Record<Variant, Buffer | Blob>>,
  ): Promise<StoredFile> {
    const id = randomBytes(16).toString('hex');
    // Queued first, so that not even a crash leaves a file in the store without a row.
    await db.transaction((tx) =>
      enqueue(tx, removeOrphans, { ids: [id] }, { delaySeconds: ORPHAN_CHECK_SECONDS }),
    );
    let bytes = 0;
    for (const variant of VARIANTS) {
      const content = contents[variant];
      if (!content) continue;
      bytes += Buffer.isBuffer(content) ? content.length : content.size;
      const isSecret = row.wrappedKey && Buffer.isBuffer(content);
      await store.put(
        nameOf(id, variant),
        isSecret ? await encrypt(keys, row.wrappedKey ?? '', content) : content,
      );
    }
    return db
      .transaction((tx) => record(tx, { ...row, id, bytes, uploadedAt: tx.now() }))
      .finally(() => removeIfOrphan(db, id));
  }

  async function save(
    db: Transacting,
    { purpose, memberId, key, source }: NewFile,
  ): Promise<StoredFile> {
    const uploadKey = keys.hash('media-upload', JSON.stringify([purpose.name, memberId, key]));
    const earlier = await findUpload(db, uploadKey);
    if (earlier) return earlier;
    if (memberId) await requireRoom(db, memberId, 1);

    const row = {
      memberId,
      uploadKey,
      purpose: purpose.name,
      isPublic: false,
      outlastsAccount: false,
      inGallery: Boolean(memberId && purpose.inGallery),
    };
    if ('kind' in purpose) {
      return withDocument(source, purpose.kind, (full, measures) =>
        keep(db, { ...row, ...measures }, { full }),
      );
    }
    const { full, thumbnail, ...measures } = await renderPicture(source, purpose);
    const privacy = {
      wrappedKey: purpose.privacy === 'encrypted' ? newWrappedKey(keys) : null,
      isPublic: purpose.privacy === 'public',
      outlastsAccount: purpose.outlastsAccount ?? false,
    };
    return keep(db, { ...row, ...privacy, ...measures }, { full, thumbnail });
  }

  async function read(
    { id, wrappedKey }: StoredFile,
    variant: Variant,
    range?: ByteRange,
  ): Promise<Readable> {
    const stored = await store.get(nameOf(id, variant), range);
    if (!wrappedKey) return stored;
    // Whole, so that not a byte is given out before it has been authenticated.
    return Readable.from(await decrypt(keys, wrappedKey, await buffer(stored)));
  }

  return { save, read, removeIfOrphan };
}
