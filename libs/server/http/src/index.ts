export { appSettings } from './app-settings';
export type * from './caller';
export { handle, handleOnce, type CallRequest, type Handler } from './calls/handler';
export { countAgainstLimit, type RateLimit } from './calls/rate-limit';
export { ConfigError, readEnv, type Env } from './env';
export { createLogger } from './logger';
export { baseModules } from './base-modules';
export type * from './module';
export { auditModules, startServer, type RunningServer, type ServerOptions } from './start-server';
