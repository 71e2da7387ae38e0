import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { boundaries, TESTS } from './tools/lint/boundaries.js';
import { privateTables } from './tools/lint/private-tables.js';
import { rules } from './tools/lint/rules.js';
import { serverTexts } from './tools/lint/server-texts.js';

const UNTYPED_LINKS = {
  name: 'react-router-dom',
  importNames: ['Link', 'Navigate', 'useNavigate', 'useHref'],
  message: 'Take it from @krapao/ui or @krapao/staff/console, where a dead link is a type error.',
};

const BARE_FORM = {
  name: 'react-hook-form',
  importNames: ['useForm'],
  message: 'Use `useCallForm` from @krapao/form, which validates with the call’s schema.',
};
const INVALIDATION = {
  property: 'invalidateQueries',
  message: 'Name it in the call’s `makesStale`, or pass it to `refresh`.',
};

export default defineConfig(
  { ignores: ['**/dist', '**/.nx', '**/.data', '**/test-results'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { eqeqeq: 'error', 'no-undef': 'off' } },
  {
    files: ['**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    plugins: { krapao: { rules } },
    rules: { 'krapao/needs-project-graph': 'error', 'krapao/no-packed-lines': 'error' },
  },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: [...TESTS, '**/src/**/{controls,kit}/links.ts'],
    rules: { 'no-restricted-imports': ['error', { paths: [UNTYPED_LINKS, BARE_FORM] }] },
  },
  {
    files: ['{apps,libs}/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'libs/api-client/**'],
    rules: { 'no-restricted-properties': ['error', INVALIDATION] },
  },
  { files: ['libs/form/src/use-call-form.ts'], rules: { 'no-restricted-imports': 'off' } },
  { files: ['libs/**'], rules: { 'no-console': 'error' } },
  boundaries,
  privateTables,
  serverTexts,
);
