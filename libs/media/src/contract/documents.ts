import type { StaffRole } from '@krapao/protocol';
import * as z from 'zod/mini';
import { fileId } from './pictures';

export const DOCUMENT_LIMITS = {
  pdf: { maxMb: 50, maxPages: 300 },
  audio: { maxMb: 200, maxMinutes: 60 },
  video: { maxMb: 200, maxMinutes: 10 },
} as const;
export type DocumentKind = keyof typeof DOCUMENT_LIMITS;

export const DOCUMENT_TYPES = {
  pdf: 'application/pdf',
  mp3: 'audio/mpeg',
  m4a: 'audio/mp4',
  mp4: 'video/mp4',
  mov: 'video/quicktime',
  webm: 'video/webm',
} as const;
export type DocumentFormat = keyof typeof DOCUMENT_TYPES;

/** What a PDF, a recording or a video is uploaded for. It is kept as it came, behind signed links. */
export interface DocumentPurpose {
  /** Stored with each file, so it never changes. */
  name: string;
  uploadedBy: 'member' | readonly StaffRole[];
  kind: DocumentKind;
  /** As for a picture. Only for videos that we make: a phone's may hold a GPS position. */
  inGallery?: true;
}

/** As a screen gets it. `path` is for `useFileUrl`. */
export const storedDocument = z.object({
  id: fileId,
  type: z.string(),
  bytes: z.int(),
  pages: z.nullable(z.int()),
  milliseconds: z.nullable(z.int()),
  path: z.string(),
});
export type StoredDocument = z.output<typeof storedDocument>;
