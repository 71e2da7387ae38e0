import { findChromium } from '@krapao/testing';
import { chromium, type Page } from '@playwright/test';
import { openGalleryOf } from './support/gallery-of';
import { ratioOf, report } from './support/measure';

const ROUNDS = 15;
const TARGET = { atMost: 1.5 };

const elementsOf = (page: Page): Promise<number> => page.locator('*').count();

/** From asking for the address until the thumbnails on screen have arrived. */
async function open(page: Page, tab: string): Promise<number> {
  await page.goto(`/gallery?tab=${tab}`, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(() => {
    const all = [...document.images].filter((img) => img.getBoundingClientRect().top < innerHeight);
    return all.length > 0 && all.every((img) => img.naturalWidth > 0) && performance.now();
  });
  return Number(await shown.jsonValue());
}

/** The list's own request, without the start-up that any screen pays for. */
async function requestMs(page: Page): Promise<number> {
  await open(page, 'timeline');
  return page.evaluate(() => {
    const requests = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
    const call = requests.find(({ name }) => name.endsWith('/gallery/items'));
    return call ? call.responseEnd - call.requestStart : NaN;
  });
}

async function elementsAtTheEnd(page: Page, size: number): Promise<number> {
  await open(page, 'timeline');
  const oldest = `img[src*="${String(size).padStart(32, '0')}"]`;
  await page.waitForFunction(
    (selector) => {
      scrollTo(0, document.body.scrollHeight);
      return document.querySelector(selector);
    },
    oldest,
    { polling: 50, timeout: 180_000 },
  );
  return elementsOf(page);
}

/** The built demo on PostgreSQL, in Chromium at a phone's size. */
export default async function benchGallery(): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const small = await openGalleryOf(1000, browser);
  const large = await openGalleryOf(10_000, browser);

  async function compare(
    name: string,
    measure: (page: Page, size: number) => Promise<number>,
    rounds = 1,
  ): Promise<void> {
    const ratio = await ratioOf(
      () => measure(large.page, 10_000),
      () => measure(small.page, 1000),
      rounds,
    );
    report(`gallery ${name}, 10,000 photos over 1,000`, ratio, TARGET);
  }

  try {
    for (const tab of ['timeline', 'album']) {
      await compare(`${tab}’s first page`, (page) => open(page, tab), ROUNDS);
      await compare(`${tab}’s DOM size`, elementsOf);
    }
    await compare('timeline’s request alone', requestMs, ROUNDS);
    await compare('DOM size at the oldest photo', elementsAtTheEnd);
  } finally {
    await browser.close();
    await Promise.all([small.stop(), large.stop()]);
  }
}
