export * from './errors';
export * from './member';
