export { isLiveAddress, isLoopback, isNearby, isTestAddress } from './addresses';
export { appSettings } from './app-settings';
export { codes, verdictOf, type CodeTable, type Verdict } from './code-table';
export type * from './caller';
export { beforeCursor, CONSOLE_PAGE, cursorParts, PHONE_PAGE, toPage } from './calls/paging';
export { handle, handleOnce, type CallRequest, type Handler } from './calls/handler';
export { originOfCall } from './calls/origin';
export {
  countAgainstLimit,
  LOOK_UPS,
  lookUpLimitOf,
  lookUpOnce,
  withinLimit,
  type RateLimit,
} from './calls/rate-limit';
export { defineDownload, type Download, type DownloadFile } from './downloads';
export { ConfigError, readEnv, type Env } from './env';
export { serveImport, type ImportRequest } from './imports';
export { createLogger } from './logger';
export { baseModules } from './base-modules';
export type * from './module';
export type * from './personal-data';
export { auditModules } from './audit-modules';
export { leaveMarks, readMarks } from './marks';
export type { DatabaseGauge } from './metrics/gauges';
export { probe, type OutsideService } from './outside-service';
export {
  heldSince,
  isHeldAfterRestore,
  isInMaintenance,
  numberedSeries,
  setRestoreHold,
} from './restore-hold';
export { startServer, type RunningServer, type ServerOptions } from './start-server';
export { parseInput } from './calls/parse-input';
export { serveLive } from './live';
export { containing, fewMatching, hasTerms } from './calls/search';
export { runOnce } from './calls/idempotency';
export { refusalOf } from './failures';
export { schemaOf } from './openapi';
