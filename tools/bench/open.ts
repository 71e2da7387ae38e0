import { KRAPAO } from '@krapao/simulation/cluster';
import { findChromium } from '@krapao/testing';
import { chromium, type Browser } from '@playwright/test';
import { startDemo } from './support/demo';
import { median, report } from './support/measure';
import { commandAt } from './support/release-build';
import { openTwice, slowPage } from './support/slow-phone';

const RELEASE = '3c78643';
const ROUNDS = Number(process.env.ROUNDS ?? 9);

type Round = Awaited<ReturnType<typeof openTwice>>;

const LINES: [name: string, of: (round: Round) => number, bare: 'page' | 'call', atMost: number][] =
  [
    ['to the PIN pad, empty cache', ({ cold }) => cold.padMs, 'page', 0.65],
    ['to the PIN pad, warm cache', ({ warm }) => warm.padMs, 'page', 0.6],
    ['last digit to balance, empty cache', ({ cold }) => cold.balanceMs, 'call', 0.45],
    ['last digit to balance, warm cache', ({ warm }) => warm.balanceMs, 'call', 0.45],
  ];

/** The least that any page and any call can take on that phone. */
async function bareTimes(browser: Browser, origin: string): Promise<Record<string, number>> {
  const context = await browser.newContext();
  const page = await slowPage(context);
  await page.goto(`${origin}/healthz`);
  const times = await page.evaluate<Record<string, number>>(`(async () => {
    const start = performance.now();
    await (await fetch('/healthz')).text();
    const [{ loadEventStart }] = performance.getEntriesByType('navigation');
    return { page: loadEventStart, call: performance.now() - start };
  })()`);
  await context.close();
  return times;
}

export default async function benchOpen(): Promise<void> {
  const release = await startDemo(commandAt(RELEASE));
  const today = await startDemo(KRAPAO);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const rounds: { ours: Round; theirs: Round; bare: Record<string, number> }[] = [];
    for (let round = 0; round < ROUNDS; round++)
      rounds.push({
        ours: await openTwice(browser, today.origin),
        theirs: await openTwice(browser, release.origin),
        bare: await bareTimes(browser, today.origin),
      });
    const middle = (of: (round: (typeof rounds)[number]) => number): number =>
      median(rounds.map(of));

    for (const [name, of, kind, atMost] of LINES) {
      const ratio = middle(({ ours, theirs }) => of(ours) / of(theirs));
      report(`open ${name}`, ratio, { atMost });
      const [now, then, least] = [
        middle(({ ours }) => of(ours)),
        middle(({ theirs }) => of(theirs)),
        middle(({ bare }) => bare[kind] ?? NaN),
      ].map(Math.round);
      console.log(`  ${now} ms against ${then} ms at ${RELEASE}. A bare ${kind} takes ${least} ms`);
    }
    for (const measure of ['calls', 'shift'] as const) {
      const now = middle(({ ours }) => ours.cold[measure]);
      const then = middle(({ theirs }) => theirs.cold[measure]);
      console.log(`open ${measure}: ${+now.toFixed(3)} against ${+then.toFixed(3)}`);
    }
  } finally {
    await browser.close();
    await Promise.all([today.stop(), release.stop()]);
  }
}
