import { Line } from '@krapao/load';

// Decoding shares Node's four pool threads with PIN checks, and takes much memory.
const AT_ONCE = 2;

const line = new Line({ atOnce: AT_ONCE });

/** For all work on pixels in this process. It must not wait for another turn inside its own. */
export function takeTurn<T>(
  work: () => Promise<T>,
  { alone, urgent }: { alone?: boolean; urgent?: boolean } = {},
): Promise<T> {
  return line.run(work, { urgent, weight: alone ? AT_ONCE : 1 });
}
