import type { CsvImport } from '@krapao/csv';

// For admins alone, because an import makes points out of nothing.
export const OLD_MEMBERS = {
  path: 'pointsConsole/importMembers',
  secondPerson: ['old.allow-import'],
  by: [],
  makesStale: ['queues'],
} as const satisfies CsvImport;
export const OLD_HISTORY = {
  path: 'pointsConsole/importHistory',
  harmless: 'History only tells, and adds to no balance',
  by: [],
  makesStale: ['queues'],
} as const satisfies CsvImport;
