import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TESTS } from './boundaries.js';

const rule = (create) => ({ meta: { type: 'problem', schema: [] }, create });

/** The Thai block, less the baht sign. */
const THAI = /[\u0E01-\u0E3A\u0E40-\u0E5B]/;

/** Where a library's server code starts, and so where its `locales` are. */
const SERVER_ROOT = /^.*[\\/]libs[\\/](server[\\/][^\\/]+[\\/]src|[^\\/]+[\\/]src[\\/]server)/;

function readLocale(filename) {
  const file = join(SERVER_ROOT.exec(filename)?.[0] ?? '', 'locales/th.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

function textOf(locale, key) {
  const find = (path) => path.split('.').reduce((group, name) => group?.[name], locale);
  const text = find(key) ?? find(`${key}_other`);
  return typeof text === 'string' ? text : '';
}

const placeholdersOf = (text) => [...text.matchAll(/{{(\w+)}}/g)].map(([, name]) => name);

const rules = {
  // A regular expression is no string, so patterns that parse Thai pass.
  'no-inline-thai': rule((context) => {
    const message = 'Put this text in locales/th.json and en.json, and read it with t().';
    // An import's columns list the spellings that it accepts.
    const listsSpellings = /[\\/](columns|cells)\.ts$/.test(context.filename);
    const check = (node, text) => {
      if (typeof text !== 'string' || !THAI.test(text)) return;
      if (listsSpellings && node.parent.type === 'ArrayExpression') return;
      context.report({ node, message });
    };
    return {
      Literal: (node) => check(node, node.value),
      TemplateElement: (node) => check(node, node.value.cooked),
    };
  }),

  // The types know a JSON file's keys, but not the placeholders in its texts.
  'every-value-given': rule((context) => {
    let locale;
    return {
      'CallExpression[callee.name=/^(t|notice)$/][arguments.0.type=Literal]'(node) {
        const [{ value: key }, values = { properties: [] }] = node.arguments;
        if (!values.properties?.every(({ type }) => type === 'Property')) return;
        locale ??= readLocale(context.filename);
        const given = values.properties.map((property) => property.key.name);
        const path = node.callee.name === 'notice' ? `notices.${key}` : key;
        const text = textOf(locale, path);
        const runsAtStart = context.sourceCode.getScope(node).variableScope.type === 'module';
        if (runsAtStart && text.includes('{{brand.')) {
          const message = `The text ${path} names the brand, which can change. Read it when it is used.`;
          context.report({ node, message });
        }
        for (const name of placeholdersOf(text).filter((one) => !given.includes(one))) {
          context.report({ node, message: `The text ${path} needs a value for {{${name}}}.` });
        }
      },
    };
  }),

  'no-direct-push': rule((context) => ({
    'ImportSpecifier[imported.name=sendLineMessage]'(node) {
      context.report({
        node,
        message: 'Tell a member with notifyMember of @krapao/member/server.',
      });
    },
  })),
};

const SERVER_CODE = [
  'libs/*/src/server/**/*.ts',
  'libs/server/*/src/**/*.ts',
  'apps/api/src/**/*.ts',
];
const TEST_CODE = [...TESTS, '**/src/testing/**'];
const MADE_UP_CONTENT = ['**/demo.ts', '**/demo-*.ts', '**/demo/**', '**/stand-in/**'];

export const serverTexts = [
  { plugins: { texts: { rules } } },
  { files: SERVER_CODE, ignores: TEST_CODE, rules: { 'texts/every-value-given': 'error' } },
  {
    files: SERVER_CODE,
    ignores: [...TEST_CODE, ...MADE_UP_CONTENT],
    rules: { 'texts/no-inline-thai': 'error' },
  },
  {
    files: SERVER_CODE,
    ignores: [...TEST_CODE, 'libs/member/src/server/notify/**'],
    rules: { 'texts/no-direct-push': 'error' },
  },
];
