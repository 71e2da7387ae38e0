import tseslint from 'typescript-eslint';
import { TESTS } from './boundaries.js';

// A Drizzle query that nobody awaits never runs. Seeing that takes types, so this is one pass
// over the whole workspace rather than part of each project's lint.
export default [
  { ignores: ['**/*.js'] },
  {
    files: ['{apps,libs}/**/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parser: tseslint.parser, parserOptions: { project: './tsconfig.json' } },
    plugins: { '@typescript-eslint': tseslint.plugin },
    rules: {
      '@typescript-eslint/no-floating-promises': ['error', { checkThenables: true }],
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: false }],
    },
  },
];
