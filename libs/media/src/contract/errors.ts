import { defineErrors } from '@krapao/protocol';

export const mediaErrors = defineErrors('media', {
  file_too_large: [413, 'The file is too large'],
  too_many_pixels: [413, 'The picture has too many pixels'],
  not_a_picture: [415, 'The file is not a JPEG, PNG, WebP, HEIC or AVIF picture'],
  picture_damaged: [400, 'The picture is truncated or damaged'],
  not_pdf: [415, 'The file is not a PDF'],
  not_audio: [415, 'The file is not an mp3 or m4a recording'],
  not_video: [415, 'The file is not an mp4, mov or webm video'],
  pdf_encrypted: [415, 'The PDF needs a password'],
  too_many_pages: [413, 'The PDF has too many pages'],
  too_long: [413, 'The recording or video is too long'],
  document_damaged: [400, 'The file is truncated or damaged'],
  too_complex: [413, 'The file takes too much time or memory to read'],
  too_many_uploads: [503, 'Too many uploads are under way'],
  upload_stalled: [408, 'The upload stopped arriving'],
  quota_exceeded: [409, 'The member’s storage is full'],
  file_not_found: [404, 'The upload is unknown, in use or has expired'],
  link_expired: [410, 'The link is invalid or has expired'],
});
