export * from './albums';
export * from './errors';
export * from './items';
export * from './tasks';
