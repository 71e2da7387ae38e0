import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, onTestFinished, test } from 'vitest';

const WORKSPACE = join(import.meta.dirname, '../..');
const eslint = new ESLint({ cwd: WORKSPACE });

const refusedOf = (lines, [{ messages }]) =>
  lines.filter((_, index) => messages.some(({ line }) => line === index + 1));
const lint = async (filePath, lines) =>
  refusedOf(lines, await eslint.lintText(lines.join('\n'), { filePath }));

test('bare ESLint holds the boundaries in a checkout that Nx has not seen', () => {
  const unseen = mkdtempSync(join(tmpdir(), 'krapao-nx-'));
  onTestFinished(() => rmSync(unseen, { recursive: true }));
  const lines = ["import '@krapao/ui';", "import '@krapao/auth/web';"];
  const args = ['--stdin', '--stdin-filename', 'libs/wallet/src/web/routes.tsx', '--format=json'];
  const { stdout } = spawnSync('npx', ['eslint', ...args], {
    cwd: WORKSPACE,
    input: lines.join('\n'),
    env: { PATH: process.env.PATH, HOME: unseen, NX_WORKSPACE_DATA_DIRECTORY: unseen },
  });
  expect(refusedOf(lines, JSON.parse(stdout))).toEqual([lines[1]]);
}, 180_000);

test('lint refuses lines that are packed to defeat the formatter', async () => {
  const plain = ['export const a = { b: 1, ...Math };', 'export const [c] = [...Array(1)];'];
  const packed = [
    'export const d = { ...{ e: 1 } };',
    'export const [f, g] = [1, 2];',
    'export const h = [...[1, 2], 3];',
  ];
  expect(await lint('libs/thai/src/index.ts', [...plain, ...packed])).toEqual(packed);
});

test.each([
  [
    'libs/wallet/src/web/routes.tsx',
    ["import '@krapao/member/web';", "import '@krapao/ui';", "import '../contract';"],
    [
      "import '@krapao/auth/web';",
      "import '@krapao/auth/contract';",
      "import '../../../auth/src/web';",
      "import '../server';",
      "void import('../server/module');",
      "export * from '@krapao/member/server';",
      "import '@krapao/ledger';",
      "import '../console';",
      "import 'node:fs';",
    ],
  ],
  [
    'libs/wallet/src/server/module.ts',
    ["import '@krapao/member/server';", "import '@krapao/ledger';"],
    [
      "import '@krapao/auth/server';",
      "import '@krapao/ui';",
      "import '../web';",
      "import '@krapao/member/testing';",
    ],
  ],
  [
    'libs/wallet/src/contract/index.ts',
    ["import '@krapao/member/contract';"],
    ["import '@krapao/db';", "import '@krapao/member/web';"],
  ],
  [
    'libs/member/src/server/module.ts',
    ["import '@krapao/db';"],
    ["import '@krapao/wallet/server';"],
  ],
  [
    'apps/shell/src/domains.ts',
    ["import '@krapao/wallet/web';"],
    ["import '@krapao/wallet/server';", "import '@krapao/db';"],
  ],
])('lint holds the boundaries of %s', async (file, allowed, refused) => {
  expect(await lint(file, [...allowed, ...refused])).toEqual(refused);
});
