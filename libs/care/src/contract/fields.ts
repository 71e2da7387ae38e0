import { fileId, type Purpose } from '@krapao/media/contract';
import { text } from '@krapao/protocol';
import * as z from 'zod/mini';

export const MESSAGE_MAX_LENGTH = 2000;
export const MOST_PICTURES = 4;

/** Members open the first three. They never see the others. */
export const CASE_KINDS = ['problem', 'dispute', 'scam', 'rule', 'screening'] as const;
export type CaseKind = (typeof CASE_KINDS)[number];

/** `waiting`: nothing is held until staff accept it. `closed` ends it without a verdict. */
export const CASE_STATUSES = ['waiting', 'open', 'upheld', 'rejected', 'closed'] as const;
export type CaseStatus = (typeof CASE_STATUSES)[number];

export const isActive = ({ status }: { status: CaseStatus }): boolean =>
  status === 'open' || status === 'waiting';

/** As `C100001`. */
export const caseId = z.string().check(z.regex(/^C\d{1,12}$/));
export const asset = z.enum(['baht', 'points', 'credit']);
export const messageText = text(MESSAGE_MAX_LENGTH).check(z.minLength(1));
export const pictureIds = z._default(z.array(fileId).check(z.maxLength(MOST_PICTURES)), []);

export const CASE_PICTURE: Purpose = {
  name: 'case-picture',
  uploadedBy: 'member',
  privacy: 'encrypted',
  longestSide: 2000,
};
