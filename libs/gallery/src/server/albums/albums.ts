import { randomUUID } from 'node:crypto';
import type { Tx } from '@krapao/db';
import { and, eq, ne, sql, type SQL } from 'drizzle-orm';
import { galleryErrors, MAX_ALBUMS } from '../../contract';
import { discardItems } from '../items/change-items';
import { inScope } from '../items/read-items';
import { albumItems, albums, items } from '../schema';

export async function requireAlbum(tx: Tx, memberId: string, id: string): Promise<void> {
  const found = await tx.$count(albums, and(eq(albums.id, id), eq(albums.memberId, memberId)));
  if (found === 0) throw galleryErrors.refusal('album_not_found');
}

async function requireFreeName(tx: Tx, memberId: string, id: string, name: string): Promise<void> {
  const others = and(eq(albums.memberId, memberId), ne(albums.id, id));
  const taken = await tx.$count(albums, and(others, sql`lower(${albums.name}) = lower(${name})`));
  if (taken > 0) throw galleryErrors.refusal('album_exists');
}

export async function openAlbum(tx: Tx, memberId: string, name: string): Promise<string> {
  if ((await tx.$count(albums, eq(albums.memberId, memberId))) >= MAX_ALBUMS) {
    throw galleryErrors.refusal('too_many_albums', { max: MAX_ALBUMS });
  }
  const id = randomUUID();
  await requireFreeName(tx, memberId, id, name);
  await tx.insert(albums).values({ id, memberId, name, createdAt: tx.now() });
  return id;
}

export async function nameAlbum(tx: Tx, memberId: string, id: string, name: string): Promise<void> {
  await requireAlbum(tx, memberId, id);
  await requireFreeName(tx, memberId, id, name);
  await tx.update(albums).set({ name }).where(eq(albums.id, id));
}

/** `where` must keep to the album's owner's items. */
export async function fillAlbum(tx: Tx, albumId: string, where: SQL | undefined): Promise<void> {
  await tx
    .insert(albumItems)
    .select(sql`select ${albumId}, id from ${items} where ${where}`)
    .onConflictDoNothing();
}

export async function dropAlbum(
  tx: Tx,
  memberId: string,
  { albumId, withPhotos }: { albumId: string; withPhotos: boolean },
): Promise<void> {
  await requireAlbum(tx, memberId, albumId);
  if (withPhotos) await discardItems(tx, inScope({ by: 'album', key: albumId }));
  await tx.delete(albums).where(eq(albums.id, albumId));
}
