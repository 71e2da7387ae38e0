export { readBacklog } from './backlog';
export * from './definitions';
export { enqueue, publish } from './enqueue';
export { startJobs, type JobRunner } from './runner';
