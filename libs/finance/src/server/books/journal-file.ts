import { defineDownload, type Download } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { ParsedInput } from '@krapao/protocol';
import type { getJournalLink } from '../../contract/books';
import { groupsOf, sumOf } from '../sum';
import { type Cells, tableFile } from '../table-file';
import { t } from '../texts';
import { byAccount, readSides } from './trial-balance';

type Asked = ParsedInput<typeof getJournalLink>;

const COLUMNS = ['entry', 'date', 'code', 'account', 'debit', 'credit'] as const;

/** A line is a debit or a credit and never both, as accounting programs ask. */
export const journalFile = (keys: Keys): Download<Asked> =>
  defineDownload(
    keys,
    'finance/journalFile',
    async (db, { from, to, asset, format, language }: Asked) => {
      const all = await db.transaction((tx) => readSides(tx, { from, to }));
      const days = groupsOf(
        all.filter((side) => side.day && side.asset === asset),
        ({ day }) => day,
      );
      const rows: Cells[] = [COLUMNS.map((column) => t(`journal.${column}`)[language])];
      for (const [day, ofDay] of days)
        for (const sides of byAccount(ofDay)) {
          const [{ code, account, name }] = sides;
          const line = [`JV${day.replaceAll('-', '')}`, day, code || account, name[language]];
          const debit = sumOf(sides, (side) => side.debit);
          const credit = sumOf(sides, (side) => side.credit);
          if (debit > 0) rows.push([...line, debit, 0]);
          if (credit > 0) rows.push([...line, 0, credit]);
        }
      return tableFile(`journal-${asset}-${from}-${to}`, format, rows);
    },
  );
