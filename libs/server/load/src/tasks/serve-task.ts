import { setPriority } from 'node:os';
import { Worker } from 'node:worker_threads';
import { Refusal } from '@krapao/protocol';
import type { Order } from './messages';

// On a thread of its own, since a parser that runs away never yields. A limit on the heap would not
// do: what a file inflates to lies outside it.
const WATCH_MEMORY = `
  const { workerData: { maxMb, parent } } = require('node:worker_threads');
  setInterval(() => {
    if (process.memoryUsage.rss() > maxMb * 2 ** 20 || process.ppid !== parent)
      process.kill(process.pid, 'SIGKILL');
  }, 20);`;

async function outcomeOf(work: () => Promise<unknown>): Promise<object> {
  try {
    return { output: await work() };
  } catch (error) {
    if (!(error instanceof Refusal)) return { error };
    const { status, code, scope, message, details } = error;
    return { refusal: { status, code, scope, message, details } };
  }
}

/** The whole body of a `*.task.ts` file. See `defineTask`. */
export function serveTask<Input>(work: (input: Input) => Promise<unknown>): void {
  let watcher: Worker | undefined;
  // Requests come first, on a machine with no core to spare.
  setPriority(5);
  process.on('disconnect', () => process.exit());
  process.on('message', ({ input, maxMb }: Order) => {
    const workerData = { maxMb, parent: process.ppid };
    watcher ??= new Worker(WATCH_MEMORY, { eval: true, execArgv: [], workerData });
    void outcomeOf(() => work(input as Input)).then((outcome) =>
      process.send?.({ ...outcome, heldMb: process.memoryUsage.rss() / 2 ** 20 }),
    );
  });
}
