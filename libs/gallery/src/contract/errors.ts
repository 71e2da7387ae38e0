import { defineErrors } from '@krapao/protocol';

export const galleryErrors = defineErrors('gallery', {
  album_exists: [409, 'The member already has an album of this name'],
  album_not_found: [404, 'The member has no such album'],
  too_many_albums: [409, 'The member has as many albums as are allowed'],
  photo_not_found: [404, 'A photo is not in the member’s gallery'],
  chat_unavailable: [409, 'There is no LINE chat to send to'],
});
