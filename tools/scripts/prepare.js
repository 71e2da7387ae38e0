import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { install, root, run } from './run.js';

const { env } = process;

// npm would link the command to its temporary clone, delete the clone, and report success.
if (env._PACOTE_NO_PREPARE_ && env.npm_config_global && !env.npm_config_install_links) {
  console.error(
    'npm cannot install --global straight from a git URL. Pack it first:\n' +
      '  npm install --global "$(npm pack --silent <git URL>)"',
  );
  process.exit(1);
}

// npm runs `prepare` after every install in a checkout, where there is nothing to do. It sets this
// variable when the folder is to be used elsewhere: for `npm pack`, `npm link` and a git URL.
if (env.npm_package_resolved) {
  // The install below would otherwise inherit that, and what the outer npm was asked to do.
  for (const name of Object.keys(env)) {
    if (/^npm_(package_|config_(global|location|prefix|install_links|dry_run)$)/.test(name))
      Reflect.deleteProperty(env, name);
  }
  if (!existsSync(join(root, 'node_modules/nx'))) install();
  // `npm pack` keeps its standard output for the tarball's name.
  run('nx run-many --target build --output-style=static 1>&2');
}
