import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { WORKSPACE } from '../support/demo';

const affectedBy = (file) =>
  JSON.parse(
    execFileSync('npx', ['nx', 'show', 'projects', '--affected', `--files=${file}`, '--json'], {
      cwd: WORKSPACE,
    }).toString(),
  );

function lint(file, imports) {
  const args = ['eslint', '--stdin', '--stdin-filename', file, '--format', 'json'];
  const { stdout } = spawnSync('npx', args, {
    cwd: WORKSPACE,
    input: imports.join('\n'),
    encoding: 'utf8',
  });
  const [{ messages }] = JSON.parse(stdout);
  return imports.filter((_, index) => messages.some(({ line }) => line === index + 1));
}

// This also leaves the project graph cached, without which the boundary rule checks nothing.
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
