import { createDb, type Db, openPostgres } from '@krapao/db';
import { logInByWire, send } from '@krapao/journey';
import { DEMO_MEMBER_IDS } from '@krapao/member/server';
import { findChromium } from '@krapao/testing';
import { chromium, type Page } from '@playwright/test';
import { addThreads } from './support/conversations-of';
import { median, millisecondsOf, ratioOf, report } from './support/measure';
import { openDemo, type OpenDemo } from './support/open-demo';

const ROUNDS = 9;
const TARGET = { atMost: 1.5 };
const SCREENS = 30;

interface Thread {
  id: string;
  turns: number;
}

const elementsOf = (page: Page): Promise<number> => page.locator('*').count();

/** From asking for the address until the last answer's code is coloured and in view. */
async function open(page: Page, { id, turns }: Thread): Promise<number> {
  await page.goto(`/ai/gemini_chat?thread=${id}`, { waitUntil: 'commit' });
  const shown = await page.waitForFunction((question) => {
    const last = [...document.querySelectorAll('[data-index]')].at(-1);
    const code = last?.textContent.startsWith(question) && last.querySelector('[data-token]');
    return code && code.getBoundingClientRect().top < innerHeight && performance.now();
  }, `Question ${turns}.`);
  return Number(await shown.jsonValue());
}

/** Half a screen at a time, each drawn before the next. It gives the time that this took. */
function scroll(page: Page, direction: 1 | -1): Promise<number> {
  return page.evaluate(
    async ([steps = 0, sign = 0]) => {
      const start = performance.now();
      for (let step = 0; step < steps; step++) {
        scrollBy(0, (sign * innerHeight) / 2);
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      }
      return performance.now() - start;
    },
    [2 * SCREENS, direction],
  );
}

async function goToFirstTurn(page: Page, thread: Thread): Promise<void> {
  await open(page, thread);
  await page.waitForFunction(
    () => {
      scrollTo(0, 0);
      return document.querySelector('[data-index="0"]')?.textContent.startsWith('Question 1.');
    },
    undefined,
    { polling: 100, timeout: 120_000 },
  );
}

async function benchThreads(page: Page, long: Thread, short: Thread): Promise<void> {
  async function compare(
    name: string,
    measure: (thread: Thread) => Promise<number>,
    rounds = 1,
  ): Promise<void> {
    const ratio = await ratioOf(
      () => measure(long),
      () => measure(short),
      rounds,
    );
    report(`chat ${name}, 1,000 turns over 100`, ratio, TARGET);
  }
  const after =
    (go: typeof goToFirstTurn | typeof open, measure: () => Promise<number>) =>
    (thread: Thread): Promise<number> =>
      go(page, thread).then(measure);
  const settledElements = (): Promise<number> =>
    page.waitForTimeout(500).then(() => elementsOf(page));

  await open(page, short);
  await compare('opening', (thread) => open(page, thread), ROUNDS);
  await compare('DOM size', after(open, settledElements));
  await compare(
    'scrolling up from the end',
    after(open, () => scroll(page, -1)),
    3,
  );
  await compare(
    'scrolling down from the start',
    after(goToFirstTurn, () => scroll(page, 1)),
    3,
  );
  await compare('DOM size at the first turn', after(goToFirstTurn, settledElements));
}

/** The word is in no conversation, so all of the member's are read. */
async function searchOf({ url }: OpenDemo, userId: string): Promise<() => Promise<number>> {
  const token = await logInByWire(url, userId);
  return () => millisecondsOf(() => send(url, 'aichat/threads', { search: 'ต้มยำ' }, { token }));
}

async function benchSearch(quiet: OpenDemo, crowded: OpenDemo): Promise<void> {
  const small = await searchOf(quiet, 'demo-verified');
  const large = await searchOf(quiet, 'demo-merchant');
  const amongOthers = await searchOf(crowded, 'demo-verified');
  const rounds = 3 * ROUNDS;
  report('chat search, 11,000 turns of one’s own over 1,100', await ratioOf(large, small, rounds), {
    atMost: 10,
  });
  report(
    'chat search, beside 211,000 turns of others over 11,000',
    await ratioOf(amongOthers, small, rounds),
    TARGET,
  );
  const times = [await large(), await large(), await large()];
  console.log(`  ${median(times).toFixed(0)} ms for 11,000 turns`);
}

const filling =
  (add: (db: Db) => Promise<unknown>) =>
  async (url: string): Promise<void> => {
    const db = createDb(openPostgres(url));
    await add(db);
    await db.query('vacuum analyze');
    await db.close();
  };

/** The built demo on PostgreSQL, in Chromium at a phone's size. */
export default async function benchChat(): Promise<void> {
  const { verified, merchant, unverified } = DEMO_MEMBER_IDS;
  const long = { id: '', turns: 1000 };
  const short = { id: '', turns: 100 };
  async function addHistories(db: Db): Promise<void> {
    for (const thread of [long, short])
      thread.id = await addThreads(db, verified, { threads: 1, turns: thread.turns });
    await addThreads(db, merchant, { threads: 110, turns: 100 });
  }

  const browser = await chromium.launch({ executablePath: findChromium() });
  const demos: OpenDemo[] = [];
  try {
    const quiet = await openDemo(browser, filling(addHistories));
    demos.push(quiet);
    await benchThreads(quiet.page, long, short);
    const crowded = await openDemo(
      browser,
      filling(async (db) => {
        await addHistories(db);
        await addThreads(db, unverified, { threads: 10_000, turns: 20 });
      }),
    );
    demos.push(crowded);
    await benchSearch(quiet, crowded);
  } finally {
    await browser.close();
    await Promise.all(demos.map((demo) => demo.stop()));
  }
}
