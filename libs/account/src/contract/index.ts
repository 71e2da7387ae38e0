export * from './deletion';
export * from './email';
export * from './errors';
export * from './export';
export * from './names';
export * from './picture';
export * from './security';
export * from './consents';
