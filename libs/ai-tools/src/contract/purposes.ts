import type { DocumentPurpose, Purpose } from '@krapao/media/contract';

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

/** Made by a job. The module does not offer it for upload. */
export const AI_SPEECH: DocumentPurpose = { name: 'ai-speech', uploadedBy, kind: 'audio' };

export const EXAMPLE_PICTURE: Purpose = {
  name: 'ai-example',
  uploadedBy: ['admin'],
  privacy: 'public',
  longestSide: 1536,
};
