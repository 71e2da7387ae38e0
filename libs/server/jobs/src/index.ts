export { readBacklog, readJobsQueuedIn } from './backlog';
export * from './definitions';
export { enqueue, publish } from './enqueue';
export { makeJobsDue, readFailedJobs, retryFailedJobs } from './failed-jobs';
export { startJobs, type JobRunner } from './runner';
