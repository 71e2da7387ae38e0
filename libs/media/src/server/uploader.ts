import type { IncomingHttpHeaders } from 'node:http';
import type { Db } from '@krapao/db';
import { isInMaintenance, type RouteContext } from '@krapao/http';
import { commonErrors } from '@krapao/protocol';
import type { DocumentPurpose, Purpose } from '../contract';
import { requireStartOf } from './documents/measure';
import { requireDocumentSize } from './documents/spool';
import { requireFormat } from './pictures/sniff';
import { requirePhotoSize } from './pictures/spool';

export type Offered = (Purpose | DocumentPurpose) & {
  memberOfPass?(db: Db, pass: string): Promise<string>;
};

/** Somebody who may upload for a purpose. */
export interface Uploader {
  purpose: Offered;
  /** `member:<id>` or `staff:<id>`. */
  subject: string;
  memberId: string | null;
}

export async function admit(
  { db, authenticate }: RouteContext,
  purpose: Offered | undefined,
  headers: IncomingHttpHeaders,
): Promise<Uploader> {
  if (!purpose) throw commonErrors.refusal('not_found');
  const { uploadedBy, memberOfPass } = purpose;
  if (typeof uploadedBy !== 'string') {
    const { staffId } = await authenticate(headers, 'staff', uploadedBy);
    return { purpose, subject: `staff:${staffId}`, memberId: null };
  }
  if (await isInMaintenance(db)) throw commonErrors.refusal('maintenance');
  const memberId =
    uploadedBy === 'pass'
      ? await memberOfPass?.(db, headers.authorization?.replace(/^Bearer /, '') ?? '')
      : (await authenticate(headers, 'member')).memberId;
  if (!memberId) throw commonErrors.refusal('forbidden');
  return { purpose, subject: `member:${memberId}`, memberId };
}

export function requireSize(purpose: Offered, bytes: number): void {
  if ('kind' in purpose) requireDocumentSize(purpose.kind, bytes);
  else requirePhotoSize(bytes);
}

/** Enough of a file to tell its format by. */
export const TELLING_BYTES = 1024;

export function requireKindOf(purpose: Offered, head: Buffer): void {
  if ('kind' in purpose) requireStartOf(purpose.kind, head);
  else requireFormat(head);
}
