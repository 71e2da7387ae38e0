export * from './address';
export * from './errors';
export * from './member';
export * from './nationalities';
export * from './secret-rules';
export * from './typed-input';
export * from './security';
