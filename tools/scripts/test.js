import { install, run } from './run.js';

install();

const { tsImport } = await import('tsx/esm/api');
const { findChromium, findPostgres, findRclone } = await tsImport(
  '../../libs/testing/src/programs.ts',
  import.meta.url,
);
const programs = { PostgreSQL: findPostgres(), Chromium: findChromium(), rclone: findRclone() };
const missing = Object.keys(programs).filter((name) => !programs[name]);

const { NX_BASE } = process.env;
const projects = NX_BASE ? `affected --base=${NX_BASE}` : 'run-many';
const nx = (args) =>
  run(`nx ${projects} ${args} --output-style=static`, {
    KRAPAO_TEST_PROGRAMS: `without:${missing}`,
  });

// These look at the workspace as a whole, whatever changed.
for (const check of [
  'prettier --check --log-level warn .',
  'knip --no-progress',
  'eslint --config tools/lint/promises.js --no-inline-config apps libs',
  'tsc',
  'tsc --project apps/e2e/cypress',
]) {
  console.log(`> ${check}`);
  run(check);
}
nx('--targets lint,build');
// The root's own files, once Nx has cached the graph that the boundary rule needs.
run('eslint *.js *.ts');
nx('--target test --exclude e2e');
// By itself, since a browser and its server need both cores.
nx('--target test --exclude "*,!e2e"');

for (const name of missing) console.warn(`${name} was not found, so its suites were skipped.`);
