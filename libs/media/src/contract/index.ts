export * from './errors';
export * from './pictures';
export * from './purpose';
export * from './documents';
