import { urlPathOf } from '@krapao/protocol';
import * as z from 'zod/mini';

export const PHOTO_LIMITS = { maxMb: 50, maxMegapixels: 210 } as const;
export const MAX_PHOTO_BYTES = PHOTO_LIMITS.maxMb * 2 ** 20;

export const VARIANTS = ['full', 'thumbnail'] as const;
export type Variant = (typeof VARIANTS)[number];

export const fileId = z.string().check(z.regex(/^[0-9a-f]{32}$/));

/** A stored picture as a screen gets it. `full` and `thumbnail` are paths, for `useFileUrl`. */
export const picture = z.object({
  id: fileId,
  width: z.number(),
  height: z.number(),
  full: z.string(),
  thumbnail: z.string(),
});
export type Picture = z.output<typeof picture>;

export const uploadPath = (purpose: string): string => urlPathOf(`media/uploads/${purpose}`);

/** Where an upload by the tus protocol is created. */
export const resumablePath = (purpose: string): string => urlPathOf(`media/resumable/${purpose}`);

/** All that it takes to show a public file. A private one also needs a signature. */
export const filePath = (id: string, variant: Variant | ':variant'): string =>
  urlPathOf(`media/files/${id}/${variant}`);
