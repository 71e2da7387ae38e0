// Decoding shares Node's four pool threads with PIN checks, and takes much memory.
const AT_ONCE = 2;

let running = 0;
const waiting: (() => void)[] = [];

export async function takeTurn<T>(work: () => Promise<T>): Promise<T> {
  if (running < AT_ONCE) running += 1;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    return await work();
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running -= 1;
  }
}
