export { createTestClock, type TestClock } from './clock';
export { freePort } from './free-port';
export { localeProblems } from './locale-problems';
export { hasPostgres, startPostgres, type TestPostgres } from './postgres';
export { findAge, findChromium, findPostgres, findRclone } from './programs';
export { startReplay } from './replay';
export { hasS3, startS3, type TestS3 } from './s3';
export { setup as startSharedPostgres } from './shared-postgres';
export { startFailover, type Failover } from './failover';
