import { install, read, run, runInPairs } from './run.js';

install();

const { tsImport } = await import('tsx/esm/api');
const { findChromium, findPostgres, findRclone } = await tsImport(
  '../../libs/testing/src/programs.ts',
  import.meta.url,
);
const programs = { PostgreSQL: findPostgres(), Chromium: findChromium(), rclone: findRclone() };
const missing = Object.keys(programs).filter((name) => !programs[name]);

// This also caches Nx's graph, without which ESLint would skip the boundary rule.
const { nodes } = JSON.parse(read('nx graph --print')).graph;
const { NX_BASE } = process.env;
const names = NX_BASE
  ? JSON.parse(read(`nx show projects --affected --base=${NX_BASE} --json`))
  : Object.keys(nodes);
const projects = names.map((name) => nodes[name].data);
const foldersOf = (some) => some.map(({ root }) => `${root}/`).join(' ');
const withVitest = projects.filter(({ targets }) =>
  targets.test?.options.command.startsWith('vitest'),
);
const built = projects.filter(({ targets }) => targets.build).map(({ name }) => name);

// One ESLint and one Vitest serve all the projects: starting each afresh would double the time.
await runInPairs([
  'eslint --config tools/lint/promises.js --no-inline-config apps libs',
  'tsc',
  `eslint *.js *.ts ${foldersOf(projects)}`,
  ...(built.length > 0 ? [`nx run-many --target build --projects ${built} --parallel 1`] : []),
  'prettier --check --log-level warn .',
  'knip --no-progress',
  'tsc --project apps/e2e/cypress',
]);
if (withVitest.length > 0) run(`vitest run ${foldersOf(withVitest)}`);
if (names.includes('e2e')) {
  run('nx test e2e --output-style=stream-without-prefixes', {
    KRAPAO_TEST_PROGRAMS: `without:${missing}`,
  });
}

for (const name of missing) console.warn(`${name} was not found, so its suites were skipped.`);
