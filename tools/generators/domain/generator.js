import { fileURLToPath } from 'node:url';
import devkit from '@nx/devkit';
import { migrationCommand } from '../../nx-targets.js';
import { linkLibraries, run } from '../../scripts/run.js';

const { formatFiles, generateFiles, getProjects, names } = devkit;
const MARK = '// The domain generator adds a line above this one.';

/** Names that PostgreSQL, the jobs or the migrations have taken for a schema. */
const TAKEN_SCHEMA = /^(public|migrations|pgboss|information-schema|pg-.*)$/;

function list(tree, file, entry) {
  tree.write(file, tree.read(file, 'utf8').replace(MARK, `${entry},\n${MARK}`));
}

function register(tree, file, importLine, entry) {
  const source = tree.read(file, 'utf8');
  tree.write(file, source.replace(/.*from '@krapao\/[^\n]*\n/s, `$&${importLine}\n`));
  list(tree, file, entry);
}

export default async function domainGenerator(tree, { name, install }) {
  if (getProjects(tree).has(name)) throw new Error(`A project named ${name} already exists.`);
  if (tree.exists(`libs/${name}`)) throw new Error(`libs/${name} already exists.`);
  if (TAKEN_SCHEMA.test(name)) throw new Error(`${name} cannot be the name of a database schema.`);
  const { className, propertyName } = names(name);
  const snakeName = name.replaceAll('-', '_');
  const templates = fileURLToPath(new URL('files', import.meta.url));
  generateFiles(tree, templates, `libs/${name}`, { name, className, propertyName, snakeName });

  const web = `${propertyName}Domain`;
  const server = `${propertyName}Module`;
  register(tree, 'apps/shell/src/domains.ts', `import { ${web} } from '@krapao/${name}/web';`, web);
  register(
    tree,
    'apps/api/src/modules.ts',
    `import { ${server} } from '@krapao/${name}/server';`,
    `${server}()`,
  );
  list(tree, 'apps/api/src/testing/unowned.ts', `'${propertyName}/addNote'`);
  await formatFiles(tree);

  return () => {
    if (install) linkLibraries();
    // Not through Nx, which would first work out the whole graph again.
    run(`${migrationCommand(`libs/${name}/src/server`)} --name=tables`);
  };
}
