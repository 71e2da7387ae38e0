import { fileId, picture, type Purpose } from '@krapao/media/contract';
import { defineCall, nothing } from '@krapao/protocol';
import * as z from 'zod/mini';

export const PROFILE_PICTURE: Purpose = {
  name: 'profile-picture',
  uploadedBy: 'member',
  privacy: 'public',
  longestSide: 1024,
};

export const getProfilePicture = defineCall({
  path: 'pubsubAccount/getProfilePicture',
  summary: 'The picture that the caller has set, if any',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ picture: z.nullable(picture) }),
  errors: [],
});

export const setProfilePicture = defineCall({
  path: 'pubsubAccount/setProfilePicture',
  summary: 'Makes an upload the caller’s picture, or with null removes it',
  access: 'member',
  input: z.object({ fileId: z.nullable(fileId) }),
  output: nothing,
  errors: ['file_not_found', 'account_locked', 'account_terminated'],
  makesStale: [getProfilePicture, 'files'],
});
