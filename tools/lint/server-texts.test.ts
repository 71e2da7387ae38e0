import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({
  cwd: join(import.meta.dirname, '../..'),
  ruleFilter: ({ ruleId }) => ruleId.startsWith('texts/'),
});

const THAI = "const label = 'สวัสดี';";
const PUSH = "import { sendLineMessage } from '@krapao/messaging';";

test.each([
  {
    what: 'server code has no Thai but in patterns and comments',
    file: 'libs/shop/src/server/report.ts',
    allowed: ['const thai = /[ก-๛]/;', '// สวัสดี', "const price = '฿5';"],
    refused: [THAI, 'const order = `คำสั่งซื้อ ${id}`;', "const headers = ['ราคา'];"],
  },
  { what: 'nor has a node library', file: 'libs/server/pdf/src/page.ts', refused: [THAI] },
  {
    what: 'an import’s columns may list spellings, and no messages',
    file: 'libs/shop/src/server/csv/columns.ts',
    allowed: ["const headers = ['price', 'ราคา'];"],
    refused: [THAI],
  },
  { what: 'demo content is exempt', file: 'libs/shop/src/server/demo/orders.ts', allowed: [THAI] },
  { what: 'a stand-in is exempt', file: 'libs/shop/src/server/stand-in/x.ts', allowed: [THAI] },
  {
    what: 'a text is given each of its values',
    file: 'libs/server/settings/src/rule.ts',
    allowed: ["t('on');", "t('notAbove', { lower, upper: 1 });", "t('notAbove', { ...both });"],
    refused: ["t('notAbove', { upper });", "t('notAbove', { lower, higher });"],
  },
  {
    what: 'so is a notice',
    file: 'libs/member/src/server/lock.ts',
    allowed: ["notice('locked', { reason });"],
    refused: ["notice('locked');"],
  },
  { what: 'a domain pushes nothing itself', file: 'libs/shop/src/server/tell.ts', refused: [PUSH] },
  { what: 'notifyMember does', file: 'libs/member/src/server/notify/tell.ts', allowed: [PUSH] },
])('$what', async ({ file, allowed = [], refused = [] }) => {
  const lines = [...allowed, ...refused];
  const [result] = await eslint.lintText(lines.join('\n'), { filePath: file });
  expect(result.fatalErrorCount).toBe(0);
  expect(result.messages.map(({ line }) => lines[line - 1])).toEqual(refused);
});
