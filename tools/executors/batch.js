import { relative, resolve } from 'node:path';
import { root } from '../scripts/run.js';

const isWithin = (path, file) =>
  !relative(resolve(root, path), resolve(root, file)).startsWith('..');

/** A failure that is in none of the paths, such as the tool's own, fails them all. */
export function passingPaths(paths, failures) {
  const isPlaced = (file) => paths.some((path) => isWithin(path, file));
  if (!failures.every(isPlaced)) return [];
  return paths.filter((path) => !failures.some((file) => isWithin(path, file)));
}

/**
 * Nx chooses and caches a task for each project, but starting a tool afresh for each would double
 * the time. So `check` gets all their paths at once, and gives the files that failed.
 */
export function executorsOf(check) {
  async function batch(_taskGraph, optionsByTask) {
    const tasks = Object.entries(optionsByTask);
    const paths = tasks.map(([, { path }]) => path);
    const [[, { __unparsed__: args = [] }]] = tasks;
    const passing = passingPaths(paths, await check(paths, args));
    return Object.fromEntries(
      tasks.map(([id, { path }]) => [id, { success: passing.includes(path), terminalOutput: '' }]),
    );
  }
  const single = async (options) => (await batch(undefined, { only: options })).only;
  return { single, batch };
}
