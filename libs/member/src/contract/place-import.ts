import type { CsvImport } from '@krapao/csv';

export const PLACE_IMPORT = {
  path: 'location/importPlaces',
  harmless: 'The directory only suggests, and no address is checked against it',
  by: ['support', 'shop'],
  makesStale: [],
} as const satisfies CsvImport;
