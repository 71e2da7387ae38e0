import { fileId, TURN_COUNT, TURNS, type Purpose } from '@krapao/media/contract';
import { defineCall, hundredths, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const FACE_FRAME: Purpose = {
  name: 'face-check',
  uploadedBy: 'member',
  privacy: 'encrypted',
  longestSide: 960,
};

/** `review`: an officer decides. `passed` serves for one large payment, or one raise. */
const faceStanding = z.enum(['none', 'review', 'passed', 'failed']);
export type FaceStanding = z.output<typeof faceStanding>;

const limits = z.object({
  limitSatang: z.int(),
  /** The most that this member can raise it to. */
  ceilingSatang: z.int(),
  spentSatang: z.int(),
  faceCheckFromSatang: z.int(),
  face: faceStanding,
});
export type Limits = z.output<typeof limits>;

export const getLimits = defineCall({
  path: 'care/limits',
  summary: 'What has left today, against the caller’s daily limit',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: limits,
  errors: [],
  follows: ['money'],
});

export const previewOutflow = defineCall({
  path: 'care/preview',
  summary:
    'What the caller should know before giving their PIN for a transfer, a withdrawal or a store payment',
  access: 'member',
  readOnly: true,
  input: z.object({
    kind: z.enum(['transfer', 'withdrawal', 'payment']),
    asset: z.enum(['baht', 'points']),
    amount: hundredths,
    toMemberId: z.optional(text(64)),
    toCardNo: z.optional(text(64)),
    toStoreCode: z.optional(text(64)),
  }),
  output: z.object({
    isFirstPayment: z.boolean(),
    isOverLimit: z.boolean(),
    leftSatang: z.int(),
    /** Null where it takes no face check. */
    face: z.nullable(faceStanding),
  }),
  errors: [],
  follows: ['money'],
});

export const setLimit = defineCall({
  path: 'care/setLimit',
  summary: 'Lowers the caller’s daily limit, or spends a face check on raising it',
  access: 'member',
  input: z.object({ limitSatang: z.int().check(z.nonnegative(), z.maximum(1_000_000_000_000)) }),
  output: nothing,
  errors: ['limit_too_high', 'face_check_needed'],
  makesStale: [getLimits, previewOutflow],
});

export const beginFaceCheck = defineCall({
  path: 'care/beginFaceCheck',
  summary: 'Draws the head turns to photograph within five minutes',
  access: 'member',
  input: nothing,
  output: z.object({ checkId: z.string(), turns: z.array(z.enum(TURNS)) }),
  errors: [],
  makesStale: [],
});

export const finishFaceCheck = defineCall({
  path: 'care/finishFaceCheck',
  summary: 'Compares a photo of each turn with the caller’s verified selfie',
  access: 'member',
  input: z.object({ checkId: z.uuid(), frames: z.array(fileId).check(z.length(TURN_COUNT)) }),
  output: z.object({ face: faceStanding }),
  errors: ['face_check_not_found', 'file_not_found'],
  makesStale: [getLimits, previewOutflow],
});
