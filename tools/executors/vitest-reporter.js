import { writeFileSync } from 'node:fs';
import { noteFailure } from './note-failure.js';

/** Writes the files that failed. An unhandled error or an interruption is the whole run's. */
export default class FailedFiles {
  onTestRunEnd(modules, unhandledErrors, reason) {
    const failed = modules.filter((module) => !module.ok());
    for (const module of failed) {
      const tests = [...module.children.allTests('failed')];
      for (const test of tests) noteFailure(test.fullName, test.result().errors);
      if (tests.length === 0) noteFailure(module.moduleId, module.errors());
    }
    if (unhandledErrors.length > 0) noteFailure('outside any test', unhandledErrors);

    const failures = failed.map(({ moduleId }) => moduleId);
    if (unhandledErrors.length > 0 || reason === 'interrupted') failures.push('.');
    writeFileSync(process.env.FAILURES_FILE, JSON.stringify(failures));
  }
}
