import { fileId, TURN_COUNT, TURNS, type Purpose } from '@krapao/media/contract';
import { defineCall, nothing, text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const turn = z.enum(TURNS);

export const LINK_MINUTES = 15;

export const LIVENESS_FRAME: Purpose = {
  name: 'liveness-frame',
  uploadedBy: 'pass',
  privacy: 'encrypted',
  urgent: true,
  longestSide: 960,
  outlastsAccount: true,
};

export const createLivenessLink = defineCall({
  path: 'liveDetect/createLink',
  summary: 'A token with which any phone can record the caller’s head turns, once',
  access: 'member',
  input: nothing,
  output: z.object({ token: z.string() }),
  errors: ['not_open', 'consent_required'],
  makesStale: [],
});

export const beginLiveness = defineCall({
  path: 'liveDetect/begin',
  summary: 'Spends a link’s token on a random sequence of turns, and a pass to upload them',
  access: 'public',
  input: z.object({ token: text(100) }),
  output: z.object({ pass: z.string(), turns: z.array(turn) }),
  errors: ['liveness_link_dead'],
  makesStale: [],
});

export const getLiveness = defineCall({
  path: 'liveDetect/status',
  summary: 'Whether the caller’s application has its head turns',
  access: 'member',
  readOnly: true,
  input: nothing,
  output: z.object({ recorded: z.boolean() }),
  errors: [],
});

export const finishLiveness = defineCall({
  path: 'liveDetect/finish',
  summary: 'Adds a picture of each turn to the application, and ends the pass',
  access: 'public',
  input: z.object({ pass: text(100), frames: z.array(fileId).check(z.length(TURN_COUNT)) }),
  output: nothing,
  errors: ['liveness_link_dead', 'file_not_found'],
  makesStale: [getLiveness],
});
