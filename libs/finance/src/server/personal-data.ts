import type { PersonalData } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { eq } from 'drizzle-orm';
import { buyerOf } from './tax/issue-document';
import { viewDocument } from './tax/member-calls';
import { documents } from './tax/schema';

const FROM_THE_LEDGER = {
  export: { withheld: 'It only adds up what the member’s statements show' },
  erase: { kept: 'A financial record, by law' },
} as const;

export const financePersonalData = (keys: Keys): PersonalData => ({
  tables: {
    'finance.documents': {
      export: 'included',
      erase: { kept: 'Tax law keeps a sale and the buyer on its invoice' },
    },
    'finance.accrued_fees': FROM_THE_LEDGER,
    'finance.active_days': FROM_THE_LEDGER,
  },
  async export(db, memberId) {
    const own = await db
      .select()
      .from(documents)
      .where(eq(documents.memberId, memberId))
      .orderBy(documents.id);
    return {
      taxDocuments: own.map((document) => ({
        ...viewDocument(document),
        buyer: buyerOf(keys, document),
      })),
    };
  },
});
