import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Gives every project its targets, so that a library needs no configuration of its own. */
export const createNodes = [
  '{apps/*,libs/*,libs/server/*,tools,tools/*}/package.json',
  (files, _options, { workspaceRoot }) =>
    files.map((file) => {
      const root = dirname(file);
      return [file, { projects: { [root]: { targets: targetsOf(workspaceRoot, root) } } }];
    }),
];

const SUITES = ['budget', 'command', 'generator', 'operating', 'package', 'simulation', 'upgrade'];

/** What `npm test` runs. */
export const TEST_TARGETS = [
  'lint',
  'typecheck',
  'typecheck-smoke',
  'check-unused',
  'build',
  'test',
  'e2e',
  ...SUITES.map((suite) => `e2e-${suite}`),
].join();

/** Writes the next migration from every `schema.ts` in or below a folder. */
export function migrationCommand(folder) {
  const paths = `--schema "${folder}/**/schema.ts" --out ${folder}/migrations`;
  return `drizzle-kit generate --dialect postgresql --casing snake_case ${paths}`;
}

// What each target reads, and so when it runs again, is under `targetDefaults` in nx.json.
function targetsOf(workspaceRoot, root) {
  const { nx } = JSON.parse(readFileSync(join(workspaceRoot, root, 'package.json'), 'utf8'));
  const has = (path) => existsSync(join(workspaceRoot, root, path));
  const checking = (executor, path) => ({
    executor: `@krapao/tools:${executor}`,
    options: { path },
  });
  const targets = { lint: checking('lint', root) };

  if (nx.tags[0] !== 'type:tool') targets.typecheck = checking('typecheck', root);
  if (!['type:e2e', 'type:bench'].includes(nx.tags[0])) targets.test = checking('vitest', root);
  if (has('e2e')) targets.e2e = checking('playwright', `${root}/e2e`);
  if (nx.tags.includes('type:domain')) {
    targets.serve = { command: `node tools/scripts/serve.js ${nx.name}`, continuous: true };
  }
  const tables = ['src/server', 'src'].find((folder) => has(`${folder}/schema.ts`));
  if (tables) targets.migration = { command: migrationCommand(tables), options: { cwd: root } };
  return targets;
}
