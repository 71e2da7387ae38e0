import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { WORKSPACE } from '../support/demo';

const affectedBy = (file) =>
  JSON.parse(
    execFileSync('npx', ['nx', 'show', 'projects', '--affected', `--files=${file}`, '--json'], {
      cwd: WORKSPACE,
    }).toString(),
  );

function lint(file, imports, env = {}) {
  const args = ['eslint', '--stdin', '--stdin-filename', file, '--format', 'json'];
  const { stdout } = spawnSync('npx', args, {
    cwd: WORKSPACE,
    input: imports.join('\n'),
    env: { ...process.env, ...env },
    encoding: 'utf8',
  });
  const [{ messages }] = JSON.parse(stdout);
  return imports.filter((_, index) => messages.some(({ line }) => line === index + 1));
}

test('bare ESLint holds the boundaries in a checkout that Nx has not seen', () => {
  const imports = ["import '@krapao/ui';", "import '@krapao/auth/web';"];
  const unseen = { NX_WORKSPACE_DATA_DIRECTORY: test.info().outputPath('nx') };
  expect(lint('libs/wallet/src/web/routes.tsx', imports, unseen)).toEqual([imports[1]]);
});

test('lint refuses lines that are packed to defeat the formatter', () => {
  const plain = ['export const a = { b: 1, ...Math };', 'export const [c] = [...[1]];'];
  const packed = ['export const d = { ...{ e: 1 } };', 'export const [f, g] = [1, 2];'];
  expect(lint('libs/thai/src/index.ts', [...plain, ...packed])).toEqual(packed);
});

test('a change in a domain affects that domain, the apps and what runs them, and no other library', () => {
  const libraries = affectedBy('libs/wallet/src/contract/transfer.ts').filter(
    (name) => !['api', 'shell', 'console', 'sandbox', 'e2e', 'simulation', 'bench'].includes(name),
  );
  expect(libraries).toEqual(['wallet']);
});

for (const [file, allowed, refused] of [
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
]) {
  test(`lint holds the boundaries of ${file}`, () => {
    expect(lint(file, [...allowed, ...refused])).toEqual(refused);
  });
}
