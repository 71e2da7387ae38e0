import { members } from '@krapao/member/server/schema';
import { pgSchema } from 'drizzle-orm/pg-core';

export const schema = pgSchema('loyalty');

export const int8 = { mode: 'number' } as const;
export const zoned = { withTimezone: true } as const;
export const toMember = (): typeof members.id => members.id;
