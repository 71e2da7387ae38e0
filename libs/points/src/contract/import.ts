import type { CsvImport } from '@krapao/csv';

// For admins alone, because an import makes points out of nothing.
export const OLD_MEMBERS = {
  path: 'pointsConsole/importMembers',
  by: [],
} as const satisfies CsvImport;
export const OLD_HISTORY = {
  path: 'pointsConsole/importHistory',
  by: [],
} as const satisfies CsvImport;
