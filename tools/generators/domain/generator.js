import { fileURLToPath } from 'node:url';
import devkit from '@nx/devkit';
import { migrationCommand } from '../../nx-targets.js';
import { linkLibraries, run } from '../../scripts/run.js';

const { formatFiles, generateFiles, getProjects, names } = devkit;
const MARK = '// The domain generator adds a line above this one.';

/** Names that PostgreSQL, the jobs or the migrations have taken for a schema. */
const TAKEN_SCHEMA = /^(public|migrations|pgboss|information-schema|pg-.*)$/;

/** Adds the library's export to an app's list of domains. */
function register(tree, file, { from, exported, entry = exported }) {
  const importLine = `import { ${exported} } from '${from}';`;
  const source = tree
    .read(file, 'utf8')
    .replace(/.*from '@krapao\/[^\n]*\n/s, `$&${importLine}\n`)
    .replace(MARK, `${entry},\n${MARK}`);
  tree.write(file, source);
}

export default async function domainGenerator(tree, { name, install }) {
  if (getProjects(tree).has(name)) throw new Error(`A project named ${name} already exists.`);
  if (tree.exists(`libs/${name}`)) throw new Error(`libs/${name} already exists.`);
  if (TAKEN_SCHEMA.test(name)) throw new Error(`${name} cannot be the name of a database schema.`);
  const { className, propertyName } = names(name);
  const snakeName = name.replaceAll('-', '_');
  const templates = fileURLToPath(new URL('files', import.meta.url));
  generateFiles(tree, templates, `libs/${name}`, { name, className, propertyName, snakeName });

  register(tree, 'apps/shell/src/domains.ts', {
    from: `@krapao/${name}/web`,
    exported: `${propertyName}Domain`,
  });
  register(tree, 'apps/console/src/domains.ts', {
    from: `@krapao/${name}/console`,
    exported: `${propertyName}Console`,
  });
  register(tree, 'apps/api/src/modules.ts', {
    from: `@krapao/${name}/server`,
    exported: `${propertyName}Module`,
    entry: `${propertyName}Module()`,
  });
  await formatFiles(tree);

  return () => {
    if (install) linkLibraries();
    // Not through Nx, which would first work out the whole graph again.
    run(`${migrationCommand(`libs/${name}/src/server`)} --name=tables`);
  };
}
