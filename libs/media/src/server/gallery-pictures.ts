import type { Queryable } from '@krapao/db';
import { PHONE_PAGE, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { Page } from '@krapao/protocol';
import { and, desc, eq, inArray } from 'drizzle-orm';
import type { Picture } from '../contract';
import { pictureOf } from './links';
import { olderThan, timeCursor } from './paging';
import { files } from './schema';

export async function galleryPictures(
  db: Queryable,
  keys: Keys,
  memberId: string,
  cursor: string | undefined,
): Promise<Page<Picture>> {
  const rows = await db
    .select()
    .from(files)
    .where(
      and(
        eq(files.memberId, memberId),
        eq(files.inGallery, true),
        eq(files.attached, true),
        inArray(files.format, ['jpeg', 'png']),
        olderThan(files.uploadedAt, files.id, cursor),
      ),
    )
    .orderBy(desc(files.uploadedAt), desc(files.id))
    .limit(PHONE_PAGE + 1);
  const { items, nextCursor } = toPage(rows, PHONE_PAGE, (file) =>
    timeCursor(file.uploadedAt, file.id),
  );
  return { items: items.map((file) => pictureOf(keys, file, db.now())), nextCursor };
}
