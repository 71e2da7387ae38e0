import { writeFileSync } from 'node:fs';
import { noteFailure } from './note-failure.js';

/** Writes the files that failed. An error outside a test or an interruption is the whole run's. */
export default class FailedFiles {
  #failedWhole = false;
  #files = [];

  onBegin(_config, suite) {
    this.#files = suite.suites.flatMap((project) => project.suites);
  }

  onTestEnd(test, { errors }) {
    if (!test.ok()) noteFailure(test.titlePath().join(' '), errors);
  }

  onError(error) {
    noteFailure('outside any test', [error]);
    this.#failedWhole = true;
  }

  onEnd({ status }) {
    // By its suite, since a test's own location is that of the helper which declared it.
    const failures = this.#files
      .filter((file) => !file.allTests().every((test) => test.ok()))
      .map(({ location }) => location.file);
    if (this.#failedWhole || ['interrupted', 'timedout'].includes(status)) failures.push('.');
    writeFileSync(process.env.FAILURES_FILE, JSON.stringify(failures));
  }

  printsToStdio() {
    return false;
  }
}
