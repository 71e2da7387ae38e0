import { handle, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { and, eq, inArray } from 'drizzle-orm';
import * as contract from '../../contract';
import { asMember } from '../as-member';
import { ownItems } from '../items/read-items';
import { albumItems } from '../schema';
import { dropAlbum, fillAlbum, nameAlbum, openAlbum, requireAlbum } from './albums';
import { readGroups } from './read-groups';

export const albumCalls = (keys: Keys): Handler[] => [
  handle(contract.listGroups, ({ db, caller, input }) =>
    readGroups(db, keys, caller.memberId, input.by),
  ),
  handle(contract.createAlbum, ({ db, caller: { memberId }, input: { name, ids } }) =>
    asMember(db, memberId, async (tx) => {
      const albumId = await openAlbum(tx, memberId, name);
      if (ids) await fillAlbum(tx, albumId, ownItems(memberId, ids));
      return { albumId };
    }),
  ),
  handle(contract.renameAlbum, async ({ db, caller: { memberId }, input }) => {
    await asMember(db, memberId, (tx) => nameAlbum(tx, memberId, input.albumId, input.name));
    return {};
  }),
  handle(contract.deleteAlbum, async ({ db, caller: { memberId }, input }) => {
    await asMember(db, memberId, (tx) => dropAlbum(tx, memberId, input));
    return {};
  }),
  handle(contract.addToAlbum, ({ db, caller: { memberId }, input: { albumId, ids } }) =>
    asMember(db, memberId, async (tx) => {
      await requireAlbum(tx, memberId, albumId);
      await fillAlbum(tx, albumId, ownItems(memberId, ids));
      return {};
    }),
  ),
  handle(contract.removeFromAlbum, ({ db, caller: { memberId }, input: { albumId, ids } }) =>
    asMember(db, memberId, async (tx) => {
      await requireAlbum(tx, memberId, albumId);
      await tx
        .delete(albumItems)
        .where(and(eq(albumItems.albumId, albumId), inArray(albumItems.itemId, ids)));
      return {};
    }),
  ),
];
