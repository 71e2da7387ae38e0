import { describeAccess, IGNORED, statusOf, under } from '@krapao/http/testing/access';
import { afterAll, expect, test } from 'vitest';
import * as calls from '../contract';
import { bootGallery } from '../testing';

const server = await bootGallery();
afterAll(() => server.stop());

async function addCollector() {
  const member = await server.addMember();
  return { ...member, own: await member.call(calls.createAlbum, { name: 'Own' }) };
}
const owner = await addCollector();
const stranger = await addCollector();

describeAccess('gallery', server, {
  callers: await server.addCallers(),
  withoutIds: under('gallery', 'groups', 'closeTask'),
  trespasses: {
    async 'a photo or an album'() {
      const ids = [await server.addPhoto(owner, { position: [18.79, 98.98] })];
      const { albumId } = await owner.call(calls.createAlbum, { name: 'Trip', ids });
      const [{ key: place }] = await owner.call(calls.listGroups, { by: 'place' });
      const { id: fileId } = await server.upload(owner, calls.GALLERY_PHOTO);
      const fingerprint = 'a'.repeat(64);
      const none = { answer: { items: [], nextCursor: null } };
      const empty = { answer: { albumId: expect.any(String) }, changed: ['gallery.albums'] };
      const attempts = [
        ['gallery/items', { within: { by: 'album', key: albumId } }, none],
        ['gallery/items', { within: { by: 'place', key: place } }, none],
        ['gallery/chatMessages', { ids }],
        ['gallery/sendToChat', { ids }],
        ['gallery/createAlbum', { name: 'Taken', ids }, empty],
        ['gallery/renameAlbum', { albumId, name: 'Mine' }],
        ['gallery/addToAlbum', (sender) => ({ ...sender.own, ids }), IGNORED],
        ['gallery/addToAlbum', { albumId, ids }],
        ['gallery/removeFromAlbum', { albumId, ids }],
        ['gallery/beginSync', { albumId, fingerprints: [fingerprint] }],
        ['gallery/keepPhoto', { fileId, fingerprint, fileName: 'a.jpg' }],
        ['gallery/deleteItems', { ids }, IGNORED],
        ['gallery/deleteAlbum', { albumId, withPhotos: true }],
      ];
      return { owner, stranger, attempts };
    },
  },
});

test('a file opens only by its own link', async () => {
  const theirs = await server.upload(owner, calls.GALLERY_PHOTO);
  const own = await server.upload(stranger, calls.GALLERY_PHOTO);
  const [message] = await owner.call(calls.getChatMessages, {
    ids: [await server.addPhoto(owner)],
  });
  const copy = message.originalContentUrl.replace(server.url, '');
  for (const link of [theirs.full, copy]) expect(await statusOf(server, owner, link)).toBe(200);

  for (const forged of [
    own.full.replace(own.id, theirs.id),
    theirs.full.split('?')[0],
    copy.split('?')[0],
    copy.replace(/[0-9a-f]{32}/, theirs.id),
  ])
    expect(await statusOf(server, stranger, forged)).toBe(410);
});
