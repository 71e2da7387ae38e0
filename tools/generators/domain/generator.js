import { fileURLToPath } from 'node:url';
import devkit from '@nx/devkit';
import { run } from '../../scripts/run.js';

const { formatFiles, generateFiles, getProjects, names } = devkit;
const MARK = '// The domain generator adds a line above this one.';

function register(tree, file, importLine, entry) {
  const source = tree.read(file, 'utf8').replace(MARK, `${entry},\n${MARK}`);
  tree.write(
    file,
    source.replace(/^(import .*'@krapao\/.*\n)(?!import .*'@krapao)/m, `$1${importLine}\n`),
  );
}

export default async function domainGenerator(tree, { name, install }) {
  if (getProjects(tree).has(name)) throw new Error(`A project named ${name} already exists.`);
  const { className, propertyName } = names(name);
  const snakeName = name.replaceAll('-', '_');
  const templates = fileURLToPath(new URL('files', import.meta.url));
  generateFiles(tree, templates, `libs/${name}`, { name, className, propertyName, snakeName });

  const [web, server] = [`${propertyName}Domain`, `${propertyName}Module`];
  register(tree, 'apps/shell/src/domains.ts', `import { ${web} } from '@krapao/${name}/web';`, web);
  register(
    tree,
    'apps/api/src/modules.ts',
    `import { ${server} } from '@krapao/${name}/server';`,
    `${server}()`,
  );
  await formatFiles(tree);

  return () => {
    if (install) run('npm install');
    run(`nx migration ${name} --name=tables`);
  };
}
