export * from './card';
export * from './card-number';
export * from './errors';
export * from './history';
export * from './transfer';
