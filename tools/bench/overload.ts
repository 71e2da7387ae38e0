import { consolePages } from './overload/console-pages';
import { flood } from './overload/flood';
import { neighbours } from './overload/neighbours';

const PARTS: Record<string, () => Promise<void>> = { flood, neighbours, pages: consolePages };

/** Each part can run alone: `node tools/scripts/run-source.js tools/bench/overload.ts flood`. */
export default async function benchOverload(asked: string[]): Promise<void> {
  for (const [name, run] of Object.entries(PARTS))
    if (asked.length === 0 || asked.includes(name)) await run();
}
