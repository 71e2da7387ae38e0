import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const LIBRARY_FOLDERS = ['libs', 'libs/server'].map((at) => join(import.meta.dirname, '../..', at));

const CREATED =
  /create (?:or replace )?(table|view|materialized view|function|sequence) (?:if not exists )?"?(\w+)"?\."?(\w+)/gi;
const RENAMED = /alter (table|view) "?(\w+)"?\."?\w+"? rename to "?(\w+)/gi;

/** The project that a file or folder belongs to. */
export function projectOf(path) {
  const manifest = join(path, 'package.json');
  if (!existsSync(manifest)) return projectOf(dirname(path));
  const { name, nx } = JSON.parse(readFileSync(manifest, 'utf8'));
  return { name, tags: nx?.tags ?? [] };
}

function migrationsOf(library) {
  const source = join(library, 'src');
  if (!existsSync(source)) return [];
  return readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith('.sql'))
    .map((file) => readFileSync(join(source, file), 'utf8'));
}

function readOwners() {
  const libraries = LIBRARY_FOLDERS.flatMap((folder) =>
    readdirSync(folder).map((name) => join(folder, name)),
  );
  const found = new Map();
  for (const library of libraries) {
    const sql = migrationsOf(library).join('\n');
    for (const [, kind, schema, name] of [...sql.matchAll(CREATED), ...sql.matchAll(RENAMED)]) {
      const owned = { owner: projectOf(library), isView: /view/i.test(kind) };
      found.set(`${schema}.${name}`, owned);
      found.set(schema, owned);
    }
  }
  return found;
}

let owners;

/**
 * Who owns `member.members`, or the schema `member`, and whether it is a view. It is read from the
 * libraries' migrations, so a new domain's tables are private without being listed anywhere.
 */
export function ownerOf(name) {
  owners ??= readOwners();
  return owners.get(name);
}
