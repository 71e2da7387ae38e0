import type { Queryable } from '@krapao/db';
import { defineSetting, readSetting } from '@krapao/settings';
import { eq, sum } from 'drizzle-orm';
import { mediaErrors } from '../contract';
import { files } from './schema';

export const quotaMb = defineSetting({
  key: 'media.quotaMb',
  kind: 'count',
  label: { th: 'พื้นที่เก็บไฟล์ต่อสมาชิก (MB)', en: 'Storage for each member (MB)' },
  initial: 1024,
});

/** Binding only while the member's row is locked. */
export async function requireRoom(db: Queryable, memberId: string, bytes: number): Promise<void> {
  const maxMb = await readSetting(db, quotaMb);
  const [used] = await db
    .select({ bytes: sum(files.bytes) })
    .from(files)
    .where(eq(files.memberId, memberId));
  if (Number(used?.bytes ?? 0) + bytes > maxMb * 2 ** 20) {
    throw mediaErrors.refusal('quota_exceeded', { maxMb });
  }
}
