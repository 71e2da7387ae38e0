export { busy } from './busy';
export { Line, Lines, type LineLimits } from './line';
export { mapInSlices } from './slices';
export { defineTask, TaskTooHeavy } from './tasks/define-task';
