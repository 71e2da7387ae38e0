export { cell, type Cell } from './cells';
export { nameOf, type Column } from './columns';
export { readTable, type Row, type Table } from './read-table';
export { templateOf } from './template';
export { MOBILE_HEADERS } from './mobile-headers';
