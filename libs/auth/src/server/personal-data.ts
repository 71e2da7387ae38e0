import type { PersonalData } from '@krapao/http';
import { eq } from 'drizzle-orm';
import { answerLocks, pinResets, termsAcceptances } from './schema';

const passing = {
  export: { withheld: 'The state of a PIN reset, which lasts 30 minutes at most' },
  erase: 'deleted',
} as const;

export const personalData: PersonalData = {
  tables: {
    'auth.pin_resets': passing,
    'auth.answer_locks': passing,
    'auth.terms_acceptances': { export: 'included', erase: 'deleted' },
  },
  async export(db, memberId) {
    const [terms] = await db
      .select()
      .from(termsAcceptances)
      .where(eq(termsAcceptances.memberId, memberId));
    return { termsAcceptedAt: terms?.acceptedAt.toISOString() ?? null };
  },
  async erase(tx, memberId) {
    for (const table of [pinResets, answerLocks, termsAcceptances])
      await tx.delete(table).where(eq(table.memberId, memberId));
  },
};
