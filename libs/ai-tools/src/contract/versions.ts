import { fileId, picture } from '@krapao/media/contract';
import { defineCall } from '@krapao/protocol';
import * as z from 'zod/mini';
import { MAX_RESULT_SIDE } from './pictures/sizes';

export const MAX_VERSIONS = 30;

const pictureVersion = z.object({
  picture,
  /** The tool that made it. Null for the photo that it all began with. */
  tool: z.nullable(z.string()),
  prompt: z.string(),
});
export type PictureVersion = z.output<typeof pictureVersion>;

export const getVersions = defineCall({
  path: 'aiService/versions',
  summary: 'One of the caller’s pictures, after those that it was made from, oldest first',
  access: 'member',
  readOnly: true,
  input: z.object({ pictureId: fileId }),
  output: z.array(pictureVersion),
  errors: ['result_not_found'],
  follows: ['files'],
});

const share = z.number().check(z.minimum(0), z.maximum(1));
const side = z.int().check(z.minimum(1), z.maximum(MAX_RESULT_SIDE));

const reuse = z.object({
  pictureId: fileId,
  as: z._default(z.enum(['source', 'reference']), 'source'),
  /** Quarter turns, clockwise. */
  turns: z._default(z.literal([0, 1, 2, 3]), 0),
  /** The part to keep, in shares of the turned picture's sides. */
  area: z._default(z.object({ x: share, y: share, width: share, height: share }), {
    x: 0,
    y: 0,
    width: 1,
    height: 1,
  }),
  width: side,
  height: side,
  /** An uploaded mask, whose white is drawn onto the picture in black. */
  strokesId: z.optional(fileId),
});
export type Reuse = z.output<typeof reuse>;

export const reusePicture = defineCall({
  path: 'aiService/reusePicture',
  summary:
    'Cuts a file for an order from one of the caller’s stored pictures, in place of an upload',
  access: 'member',
  input: reuse,
  output: z.object({ id: fileId }),
  errors: [
    'result_not_found',
    'file_not_found',
    'quota_exceeded',
    'account_locked',
    'account_terminated',
  ],
  makesStale: [],
});
