import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import type { Queryable } from '@krapao/db';
import type { OutsideService } from '@krapao/http';
import { nameOf } from '../library';
import type { FileStore } from './file-store';
import { openStore } from './open-store';

const SAMPLE = 50;

async function roundTrip(store: FileStore): Promise<void> {
  const name = `doctor/${randomUUID()}`;
  await store.put(name, Buffer.from(name));
  const read = await store
    .get(name)
    .then(text)
    .finally(() => store.remove(name));
  if (read !== name) throw new Error('A file came back changed.');
}

/** The newest files are those that another bucket, or a stale copy of this one, would lack. */
async function findNewest(store: FileStore, db: Queryable): Promise<number> {
  const isMigrated = await db.query(`select from pg_class where oid = to_regclass('media.files')`);
  if (isMigrated.length === 0) return 0;
  const newest = await db.query<{ id: string }>(
    `select id from media.files order by uploaded_at desc limit ${SAMPLE}`,
  );
  const reads = await Promise.allSettled(
    newest.map(({ id }) => store.get(nameOf(id, 'full'), { start: 0, end: 0 }).then(text)),
  );
  const lost = reads.filter(({ status }) => status === 'rejected').length;
  if (lost > 0)
    throw new Error(`It lacks ${lost} of the database’s ${newest.length} newest files.`);
  return newest.length;
}

export const fileService: OutsideService = {
  name: 'files',
  variable: 'S3_BUCKET_URL',
  without: 'files are kept in FILES_DIR, which all replicas must share',
  connect(env) {
    const store = openStore(env);
    return async (db) => {
      await roundTrip(store);
      const found = db ? await findNewest(store, db) : 0;
      const place = env.S3_BUCKET_URL ? 'The bucket' : 'The folder';
      return `${place} writes, reads and deletes${found ? `, and has the ${found} newest files` : ''}.`;
    };
  },
};
