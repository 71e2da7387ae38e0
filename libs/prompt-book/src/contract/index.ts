export * from './book';
export * from './errors';
export * from './library';
export * from './own';
