import { writeFileSync } from 'node:fs';

/** Writes the files that failed. An unhandled error or an interruption is the whole run's. */
export default class FailedFiles {
  onTestRunEnd(modules, unhandledErrors, reason) {
    const failures = modules.filter((module) => !module.ok()).map(({ moduleId }) => moduleId);
    if (unhandledErrors.length > 0 || reason === 'interrupted') failures.push('.');
    writeFileSync(process.env.FAILURES_FILE, JSON.stringify(failures));
  }
}
