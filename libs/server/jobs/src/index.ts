export { readBacklog, readJobsQueuedIn } from './backlog';
export {
  defineEvent,
  defineJob,
  onEvent,
  onJob,
  onSchedule,
  PermanentFailure,
  type AppEvent,
  type Job,
  type JobRun,
  type Worker,
} from './definitions';
export { enqueue, listenersOf, publish } from './enqueue';
export { makeJobsDue, readFailedJobs, retryFailedJobs } from './failed-jobs';
export { startJobs, type JobRunner } from './runner';
export { prepareQueues } from './start-boss';
