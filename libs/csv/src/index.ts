export { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS, type ImportProblem, type ImportReport } from './report';
export { CSV_TYPE, toCsv } from './write';
