export * from './layout';
export * from './limits';
export * from './report';
export { CSV_TYPE, toCsv } from './write';
