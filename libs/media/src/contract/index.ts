export * from './errors';
export * from './pictures';
export * from './purpose';
