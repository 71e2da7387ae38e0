export { cell, type Cell } from './cells';
export { MOBILE_HEADERS, nameOf, type Column } from './columns';
export { readTable, type Row, type Table } from './read-table';
export { templateOf } from './template';
