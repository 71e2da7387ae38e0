export * from './birth-date';
export * from './errors';
export { PASSWORD_MAX_LENGTH } from './fields';
export * from './login';
export * from './mobile-proof';
export * from './password';
export * from './pin-reset';
export * from './registration';
