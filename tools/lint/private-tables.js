import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { CORE_ORDER, TEST_CODE } from './boundaries.js';
import { ownerOf, projectOf } from './table-owners.js';

// They ran before tables were private, and a released migration cannot be edited.
const RELEASED_BEFORE_THE_RULE = [
  'libs/kyc/src/server/migrations/0001_proved-and-barred.sql',
  'libs/wallet/src/server/migrations/0003_account-review.sql',
];

// It reads no table, and any library's search index is built on it.
const PUBLIC_FUNCTIONS = ['http.search_terms'];

const QUALIFIED_NAME = /(?<![\w./-])(references\s+)?"?(\w+)"?\."?(\w+)(?![\w-])/gi;
const SCHEMA_EXPORT = /^@krapao\/.*\/schema$/;

const is = (project, type) => project.tags.includes(`type:${type}`);
const isLibrary = (project) => ['domain', 'core', 'node'].some((type) => is(project, type));
const coreRank = (project) => CORE_ORDER.findIndex((name) => project.tags.includes(`core:${name}`));

/** Tables are reached in the direction of imports, and no other. */
function mayImport(user, owner) {
  if (!isLibrary(user) || is(owner, 'node')) return true;
  if (!is(owner, 'core')) return false;
  return is(user, 'domain') || coreRank(user) > coreRank(owner);
}

function problemWith([, asForeignKey, schemaAsTyped, nameAsTyped], user, inTests) {
  const schema = schemaAsTyped.toLowerCase();
  const name = `${schema}.${nameAsTyped.toLowerCase()}`;
  if (schema === 'pgboss')
    return user.name === '@krapao/jobs'
      ? undefined
      : `Only @krapao/jobs knows ${name}. Use its functions.`;

  const { owner, isView } = ownerOf(name) ?? {};
  if (!owner || owner.name === user.name) return undefined;
  if (!mayImport(user, owner))
    return `${name} belongs to ${owner.name}, which ${user.name} may not depend on.`;
  if (isView || asForeignKey || inTests || PUBLIC_FUNCTIONS.includes(name)) return undefined;
  return `${name} is private to ${owner.name}. Use its views and functions.`;
}

const noForeignTables = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    const { sourceCode, filename, options } = context;
    const user = projectOf(dirname(filename));

    function check(node) {
      for (const match of sourceCode.getText(node).matchAll(QUALIFIED_NAME)) {
        const message = problemWith(match, user, options[0]?.inTests);
        const loc = sourceCode.getLocFromIndex(node.range[0] + match.index);
        if (message) context.report({ loc, message });
      }
    }
    if (filename.endsWith('.sql')) return { Program: check };
    return {
      'Literal, TemplateElement': check,
      'CallExpression[callee.name=pgSchema] > Literal'(node) {
        const { owner = user } = ownerOf(node.value) ?? {};
        if (owner.name !== user.name)
          context.report({ node, message: `This schema belongs to ${owner.name}.` });
      },
    };
  },
};

function tablesIn(schemaFile) {
  const source = existsSync(schemaFile) ? readFileSync(schemaFile, 'utf8') : '';
  return [...source.matchAll(/export const (\w+) = \w+\.table\(/g)].map(([, name]) => name);
}

/** `() => members.id`, its type, or a `foreignKey(…)`. */
const pointsAtColumn = ({ type, body, callee }) =>
  (type === 'ArrowFunctionExpression' && body.type === 'MemberExpression') ||
  type === 'TSTypeQuery' ||
  callee?.name === 'foreignKey';

const schemaImports = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const { sourceCode, filename } = context;
    const isInForeignKey = (node) => sourceCode.getAncestors(node).some(pointsAtColumn);

    function checkForeignSchema(node) {
      if (basename(filename) !== 'schema.ts' || node.type !== 'ImportDeclaration') {
        const message =
          'Only a schema.ts imports another library’s tables. Use its views and functions.';
        return context.report({ node, message });
      }
      const uses = sourceCode.getDeclaredVariables(node).flatMap(({ references }) => references);
      for (const { identifier } of uses) {
        const message = 'Another library’s table serves only as the target of a foreign key.';
        if (!isInForeignKey(identifier)) context.report({ node: identifier, message });
      }
    }

    function checkOwnSchemaExport(node) {
      const tables = tablesIn(join(dirname(filename), `${node.source.value}.ts`));
      if (node.specifiers?.some(({ local }) => tables.includes(local.name)) ?? true)
        context.report({ node, message: 'Export a view of the table, which stays private.' });
    }

    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration'(node) {
        const path = String(node.source?.value);
        if (SCHEMA_EXPORT.test(path)) checkForeignSchema(node);
        else if (path.endsWith('/schema') && node.exportKind === 'value')
          checkOwnSchemaExport(node);
      },
    };
  },
};

/** Hands a migration to the rule as plain text. */
const sqlParser = {
  meta: { name: 'sql-as-text' },
  parse(text) {
    const lines = text.split('\n');
    const loc = {
      start: { line: 1, column: 0 },
      end: { line: lines.length, column: lines.at(-1).length },
    };
    return { type: 'Program', body: [], tokens: [], comments: [], range: [0, text.length], loc };
  },
};

/** A library's tables are its own: others read its views and call its functions. */
export const privateTables = [
  {
    plugins: {
      tables: { rules: { 'no-foreign-tables': noForeignTables, 'schema-imports': schemaImports } },
    },
  },
  { files: ['**/*.{ts,tsx}'], rules: { 'tables/schema-imports': 'error' } },
  {
    files: ['**/*.ts'],
    // A key of a locale file may look like a table, and a browser runs no SQL.
    ignores: ['libs/*/src/{web,console}/**'],
    rules: { 'tables/no-foreign-tables': 'error' },
  },
  {
    files: [...TEST_CODE, '**/e2e/**/*.ts'],

    rules: { 'tables/no-foreign-tables': ['error', { inTests: true }] },
  },
  // The rule's own tests quote what it refuses.
  { files: ['tools/lint/**'], rules: { 'tables/no-foreign-tables': 'off' } },
  {
    files: ['**/migrations/*.sql'],
    ignores: RELEASED_BEFORE_THE_RULE,
    languageOptions: { parser: sqlParser },
    rules: { 'tables/no-foreign-tables': 'error' },
  },
];
