export * from './billers';
export * from './errors';
export * from './orders';
export * from './saved';
