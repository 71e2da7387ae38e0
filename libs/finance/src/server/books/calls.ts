import type { Extension } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { journalsView, reasonText } from '@krapao/ledger';
import { addToSearch, recordAudit } from '@krapao/staff/server';
import { joinTexts } from '@krapao/texts';
import { cleanTyped } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { getJournalLink, getTrialBalance, setAccountCode } from '../../contract/books';
import type { Context } from '../context';
import { requireForwards } from '../days';
import { accountCodes } from '../schema';
import { t } from '../texts';
import { closingCalls } from './close-month';
import type { journalFile } from './journal-file';
import { trialBalance } from './trial-balance';

export function bookCalls(context: Context, journal: ReturnType<typeof journalFile>): Handler[] {
  return [
    handle(getTrialBalance, async ({ db, input }) => {
      requireForwards(input);
      return { rows: await db.transaction((tx) => trialBalance(tx, input)) };
    }),

    handle(getJournalLink, async ({ db, input }) => {
      requireForwards(input);
      return journal.link(db.now(), input);
    }),

    handle(setAccountCode, ({ db, caller, input: { asset, account, code: typed } }) =>
      db.transaction(async (tx) => {
        const code = cleanTyped(typed);
        await tx
          .insert(accountCodes)
          .values({ asset, account, code })
          .onConflictDoUpdate({
            target: [accountCodes.asset, accountCodes.account],
            set: { code },
          });
        await recordAudit(tx, caller, {
          action: 'finance.account-code',
          subject: `account:${account}`,
          details: { asset, code },
        });
        return {};
      }),
    ),
    ...closingCalls(context),
  ];
}

export const journalSearch: Extension = addToSearch({
  kind: t('search.journal'),
  roles: ['finance'],
  async find(tx, { code }) {
    const found = await tx
      .select()
      .from(journalsView)
      .where(eq(journalsView.reference, code.replaceAll('-', '')));
    return found.map(({ reference, reason }) => ({
      title: joinTexts([reference, reasonText(reason)], ' · '),
      link: `/ledger?search=${reference}`,
    }));
  },
});
