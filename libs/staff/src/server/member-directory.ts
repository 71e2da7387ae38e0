import { defineExtensionPoint, type Extension, type Queryable, type Tx } from '@krapao/db';
import type { Localized } from '@krapao/protocol';

/** Staff's records hold a member's id alone, and the name is looked up when they are read. */
export interface MemberDirectory {
  /** A deleted member has none. */
  namesOf(db: Queryable, ids: string[]): Promise<Map<string, Localized>>;
  idsNamed(db: Queryable, word: string): Promise<string[]>;
}

const point = defineExtensionPoint<MemberDirectory>('staff.member-directory');

const NOBODY: MemberDirectory = { namesOf: async () => new Map(), idsNamed: async () => [] };

/** For the `extensions` of the module that has the members. */
export const provideMemberDirectory = (directory: MemberDirectory): Extension =>
  point.extend(directory);

export const memberDirectory = (tx: Tx): MemberDirectory => point.read(tx)[0] ?? NOBODY;

/** Whatever in a subject or a summary may be a member's id. */
export const memberIdsIn = (...texts: string[]): string[] => [
  ...new Set(texts.join(' ').match(/\b\d{13}\b/g)),
];
