export * from './attendance';
export * from './errors';
export * from './fields';
export * from './joining';
export * from './licences';
export * from './people';
export * from './pool';
