import { type ChildProcess, fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Refusal } from '@krapao/protocol';
import { Line } from '../line';
import type { Order, Outcome } from './messages';

/** Starting a process costs more than most tasks, so one is kept for a while. */
const IDLE_MS = 20_000;

interface TaskOptions {
  /** The caller's `import.meta.dirname`, which holds `<name>.task.ts`. */
  folder: string;
  name: string;
  maxSeconds: number;
  /** For the whole process, of which Node itself takes about 60. */
  maxMb: number;
}

/** It passed its cap on time or memory, and was ended. */
export class TaskTooHeavy extends Error {
  override readonly name = 'TaskTooHeavy';
}

/** The build makes each task an entry of its own. Tests and benchmarks run its source. */
function start({ folder, name, maxMb }: TaskOptions): ChildProcess {
  const source = join(folder, `${name}.task.ts`);
  const [file, loader] = existsSync(source)
    ? [source, ['--import', pathToFileURL(createRequire(source).resolve('tsx')).href]]
    : [join(folder, `${name}.task.js`), []];
  // Otherwise V8 lets garbage pile up, as far as the machine's memory allows.
  const execArgv = [...loader, `--max-old-space-size=${Math.floor(maxMb / 2)}`];
  // It reads what strangers send, so it gets none of our secrets.
  const child = fork(file, { execArgv, env: {}, serialization: 'advanced', stdio: 'ignore' });
  child.unref();
  child.channel?.unref();
  // A send to one that has died is reported by its exit.
  return child.on('error', () => undefined);
}

function ask(child: ChildProcess, order: Order, maxSeconds: number): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(() => child.kill('SIGKILL'), maxSeconds * 1000);
    function onExit(code: number | null): void {
      clearTimeout(deadline);
      reject(code === null ? new TaskTooHeavy() : new Error(`A task ended with status ${code}.`));
    }
    child.once('exit', onExit).once('message', (outcome: Outcome) => {
      clearTimeout(deadline);
      child.off('exit', onExit);
      resolve(outcome);
    });
    child.send(order);
  });
}

/**
 * Heavy work, in a process of its own and one at a time. Its input and output are copied, so they
 * hold no functions. A `Refusal` that it throws is thrown here.
 */
export function defineTask<Input, Output>(options: TaskOptions): (input: Input) => Promise<Output> {
  const { maxMb, maxSeconds } = options;
  const line = new Line({ atOnce: 1, mostWaiting: 50, slowAfterMs: 30_000 });
  let child: ChildProcess | undefined;
  let idle: NodeJS.Timeout | undefined;

  function end(): void {
    child?.kill('SIGKILL');
    child = undefined;
  }

  async function run(input: Input): Promise<Output> {
    clearTimeout(idle);
    if (!child?.connected) child = start(options);
    const outcome = await ask(child, { input, maxMb }, maxSeconds).catch((error: unknown) => {
      end();
      throw error;
    });
    // What one piece of work left behind must not count against the next.
    if (outcome.heldMb > maxMb / 2) end();
    else idle = setTimeout(end, IDLE_MS).unref();
    if ('output' in outcome) return outcome.output as Output;
    throw 'refusal' in outcome ? new Refusal(outcome.refusal) : outcome.error;
  }

  return (input) => line.run(() => run(input));
}
