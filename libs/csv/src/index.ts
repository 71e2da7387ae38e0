export * from './report';
export { CSV_TYPE, toCsv } from './write';
