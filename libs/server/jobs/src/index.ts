export { readBacklog, readJobsQueuedIn } from './backlog';
export * from './definitions';
export { enqueue, hasListeners, publish } from './enqueue';
export { makeJobsDue, readFailedJobs, retryFailedJobs } from './failed-jobs';
export { startJobs, type JobRunner } from './runner';
export { prepareQueues } from './start-boss';
