import { cursor, defineCall, pageOf } from '@krapao/protocol';
import * as z from 'zod/mini';
import { picture } from './pictures';

export const listGalleryPictures = defineCall({
  path: 'media/galleryPictures',
  summary: 'The pictures in the caller’s gallery, last added first',
  access: 'member',
  readOnly: true,
  input: z.object({ cursor }),
  output: pageOf(picture),
  errors: [],
  follows: ['files'],
});
