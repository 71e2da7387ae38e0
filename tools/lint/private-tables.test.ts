import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({
  cwd: join(import.meta.dirname, '../..'),
  ruleFilter: ({ ruleId }) => ruleId.startsWith('tables/'),
});

/** The lines that the rules refuse, in a file at this path. */
async function refusedIn(filePath, lines) {
  const [{ messages, fatalErrorCount }] = await eslint.lintText(lines.join('\n'), { filePath });
  expect(fatalErrorCount).toBe(0);
  return lines.filter((_, index) => messages.some(({ line }) => line === index + 1));
}

test.each([
  {
    what: 'a domain’s SQL names its own tables and shared views',
    file: 'libs/shop/src/server/report.ts',
    allowed: [
      "query('select * from shop.orders o join member.members_view m on m.id = o.member_id');",
      'query(`select ${member.members} from ledger.entries_view`);',
      "defineJob('member.members-digest');",
    ],
    refused: [
      "query('select * from member.members');",
      'query(`update "ledger"."accounts" set balance = ${amount}`);',
      'sql`SELECT FROM shop.orders, MEDIA.FILES`;',
      "const table = 'payments.refunds';",
      "query('select ledger.post($1)');",
      "query('select from wallet.cards');",
      "query('select from pgboss.job');",
      "pgSchema('member');",
    ],
  },
  {
    what: 'a core library reads only the views below it',
    file: 'libs/member/src/server/report.ts',
    allowed: ["query('select from staff.accounts_view, member.secrets');"],
    refused: ["query('select from payments.payments_view');"],
  },
  {
    what: 'the server app has no tables',
    file: 'apps/api/src/report.ts',
    allowed: ["query('select from member.members_view');"],
    refused: ["query('select from member.members');"],
  },
  {
    what: 'a new migration reaches another library only by a foreign key or a view',
    file: 'libs/shop/src/server/migrations/9999_next.sql',
    allowed: [
      'ALTER TABLE "shop"."orders" ADD FOREIGN KEY ("by") REFERENCES "member"."members"("id");',
      'UPDATE shop.orders SET note = tier FROM member.members_view m WHERE m.id = member_id;',
    ],
    refused: [
      "UPDATE member.members SET tier = 'verified';",
      'CREATE INDEX ON "ledger"."entries" ("reason");',
      'ALTER TABLE "shop"."orders" ADD FOREIGN KEY ("by") REFERENCES "wallet"."cards"("member_id");',
    ],
  },
  {
    what: 'a library’s test may look into what the library depends on',
    file: 'libs/shop/src/server/report.test.ts',
    allowed: ["query('select from ledger.entries, member.secrets');"],
    refused: [
      "query('select from wallet.cards');",
      "query('select from pgboss.job');",
      "import { members } from '@krapao/member/server/schema';",
    ],
  },
  {
    what: 'the simulation may look into every library but the job queue',
    file: 'tools/simulation/src/model/report.ts',
    allowed: ["query('select from wallet.cards, ledger.entries');"],
    refused: ["query('select from pgboss.job');"],
  },
  {
    what: 'a use case imports no other library’s tables',
    file: 'libs/shop/src/server/report.ts',
    allowed: [
      "import { membersView } from '@krapao/member/server';",
      "import { orders } from './schema';",
    ],
    refused: [
      "import { members } from '@krapao/member/server/schema';",
      "import type { entries } from '@krapao/ledger/schema';",
      "await import('@krapao/media/server/schema');",
    ],
  },
  {
    what: 'a schema imports them for foreign keys alone',
    file: 'libs/shop/src/server/schema.ts',
    allowed: [
      "import { members } from '@krapao/member/server/schema';",
      'const owner = text().references(() => members.id);',
    ],
    refused: [
      'export const people = members;',
      "export { files } from '@krapao/media/server/schema';",
    ],
  },
  {
    what: 'a library exports its views, and not its tables',
    file: 'libs/member/src/server/index.ts',
    allowed: ["export { membersView, type Recovery } from './schema';"],
    refused: ["export { secrets as pins } from './schema';", "export * from './schema';"],
  },
])('$what', async ({ file, allowed, refused }) => {
  expect(await refusedIn(file, [...allowed, ...refused])).toEqual(refused);
});
