import type { PersonalData } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { formatHundredths } from '@krapao/thai';
import { creditAccounts } from './accounts';
import { readCredit, readHistory } from './read-credit';
import { t } from './texts';

const EXPORTED_ENTRIES = 100_000;

export function creditPersonalData(keys: Keys): PersonalData {
  return {
    tables: {
      'ai_credit.plans': {
        export: 'included',
        erase: { kept: 'It explains ledger entries, which the law makes us keep.' },
      },
      'ai_credit.claims': {
        export: 'included',
        erase: { kept: 'A one-time gift must stay one-time.' },
      },
    },
    export: async (db, memberId) => ({
      ...(await readCredit(db, keys, memberId)),
      history: (await readHistory(db, memberId, EXPORTED_ENTRIES)).items,
    }),
    async blockers(db, memberId) {
      const left = Object.values(await creditAccounts(db, memberId)).reduce(
        (sum, { balance }) => sum + balance,
        0,
      );
      if (left === 0) return [];
      const amount = formatHundredths(left);
      return [
        {
          text: t('deletion.creditLeft', { amount }),
          wayOut: { to: '/add_credit?closing=1', label: t('deletion.giveUp') },
        },
      ];
    },
  };
}
