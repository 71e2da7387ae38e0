import type { PersonalData } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { and, eq } from 'drizzle-orm';
import { discardWhere } from './files';
import { pictureOf } from './links';
import { readStorage } from './quota';
import { discardUploads } from './resumable/unfinished';
import { allowances, files, uploads } from './schema';

export function personalData(keys: Keys, baseUrl: string): PersonalData {
  return {
    tables: {
      'media.files': { export: 'included', erase: 'deleted' },
      'media.allowances': { export: 'included', erase: 'deleted' },
      'media.uploads': { export: 'included', erase: 'deleted' },
    },
    async export(db, memberId) {
      const own = await db.select().from(files).where(eq(files.memberId, memberId));
      return {
        storage: await readStorage(db, memberId),
        unfinishedUploads: await db
          .select({ purpose: uploads.purpose, bytes: uploads.bytes, received: uploads.received })
          .from(uploads)
          .where(eq(uploads.memberId, memberId)),
        pictures: own.map((file) => {
          const { purpose, width, height, uploadedAt, exif } = file;
          // An identity document is listed, but an export is too easily passed on to open it.
          const url = file.wrappedKey ? null : baseUrl + pictureOf(keys, file, db.now()).full;
          return { purpose, width, height, uploadedAt, exif, url };
        }),
      };
    },
    async erase(tx, memberId) {
      const own = eq(files.memberId, memberId);
      await tx
        .update(files)
        .set({ memberId: null })
        .where(and(own, eq(files.attached, true), eq(files.outlastsAccount, true)));
      await discardWhere(tx, own);
      await discardUploads(tx, eq(uploads.memberId, memberId));
      await tx.delete(allowances).where(eq(allowances.memberId, memberId));
    },
  };
}
