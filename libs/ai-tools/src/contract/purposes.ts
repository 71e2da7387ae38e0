import type { DocumentPurpose, Purpose } from '@krapao/media/contract';
import { MAX_RESULT_SIDE, MAX_SOURCE_SIDE } from './pictures/sizes';

const uploadedBy = 'member';

export const AI_PICTURE: Purpose = {
  name: 'ai-picture',
  uploadedBy,
  privacy: 'private',
  longestSide: 1536,
};
export const AI_PDF: DocumentPurpose = { name: 'ai-pdf', uploadedBy, kind: 'pdf' };
export const AI_AUDIO: DocumentPurpose = { name: 'ai-audio', uploadedBy, kind: 'audio' };
export const AI_VIDEO: DocumentPurpose = { name: 'ai-video', uploadedBy, kind: 'video' };

const toWorkOn = { uploadedBy, privacy: 'private', longestSide: MAX_SOURCE_SIDE } as const;
export const AI_SOURCE: Purpose = { ...toWorkOn, name: 'ai-source' };
/** White changes, and black stays. */
export const AI_MASK: Purpose = { ...toWorkOn, name: 'ai-mask' };
export const AI_REFERENCE: Purpose = { ...toWorkOn, name: 'ai-reference' };

// Jobs make these three. The module does not offer them for upload.
export const AI_RESULT: Purpose = {
  name: 'ai-result',
  uploadedBy,
  privacy: 'private',
  longestSide: MAX_RESULT_SIDE,
  inGallery: true,
};
export const AI_CLIP: DocumentPurpose = {
  name: 'ai-clip',
  uploadedBy,
  kind: 'video',
  inGallery: true,
};
export const AI_SPEECH: DocumentPurpose = { name: 'ai-speech', uploadedBy, kind: 'audio' };

export const EXAMPLE_PICTURE: Purpose = {
  name: 'ai-example',
  uploadedBy: ['admin'],
  privacy: 'public',
  longestSide: 1536,
};
