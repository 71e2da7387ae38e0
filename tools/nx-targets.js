import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

/** Gives every project its targets, so that a library needs no configuration of its own. */
export const createNodes = [
  '{apps/*,libs/*,libs/server/*,tools}/package.json',
  (files, _options, { workspaceRoot }) =>
    files.map((file) => {
      const root = dirname(file);
      return [file, { projects: { [root]: { targets: targetsOf(workspaceRoot, root) } } }];
    }),
];

/** Writes the next migration of the `schema.ts` in a folder. */
export function migrationCommand(folder) {
  const paths = `--schema ${folder}/schema.ts --out ${folder}/migrations`;
  return `drizzle-kit generate --dialect postgresql --casing snake_case ${paths}`;
}

function targetsOf(workspaceRoot, root) {
  const { nx } = JSON.parse(readFileSync(join(workspaceRoot, root, 'package.json'), 'utf8'));
  const targets = {};

  // The journeys in e2e are the tests of the tools too.
  if (!['type:e2e', 'type:tool'].includes(nx.tags[0])) {
    targets.test = {
      command: `vitest run --config ${relative(root, 'vitest.config.ts')}`,
      options: { cwd: root },
      cache: true,
      // A run that skipped the PostgreSQL suites must not stand in for one that has to run them.
      inputs: ['default', '^production', { env: 'CI' }, { env: 'KRAPAO_TEST_PROGRAMS' }],
    };
  }
  if (nx.tags.includes('type:domain')) {
    targets.serve = { command: `node tools/scripts/serve.js ${nx.name}`, continuous: true };
  }
  const tables = ['src/server', 'src'].find((dir) =>
    existsSync(join(workspaceRoot, root, dir, 'schema.ts')),
  );
  if (tables) {
    targets.migration = { command: migrationCommand(tables), options: { cwd: root } };
  }
  return targets;
}
