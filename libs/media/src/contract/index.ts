export * from './errors';
export * from './pictures';
export * from './purpose';
export * from './documents';
export * from './gallery';
export * from './head-turns';
