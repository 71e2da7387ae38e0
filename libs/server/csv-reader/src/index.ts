export { cell, type Cell } from './cells';
export { readTable, type Column, type Row, type Table } from './read-table';
