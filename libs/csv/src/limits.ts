export const MAX_IMPORT_BYTES = 50 * 2 ** 20;
export const MAX_IMPORT_ROWS = 200_000;
export const MAX_IMPORT_COLUMNS = 200;
export const MAX_ROW_BYTES = 64 * 2 ** 10;
