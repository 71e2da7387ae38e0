import { expect, type Page } from '@playwright/test';

const STEP = /^(?:Step|ขั้นตอนที่) (\d+) /;
const TYPED = '12';

/** Passwords, searches and one-time codes may be lost. */
const KEPT_FIELD = [
  'main :is(input:not([type]), input[type=text], input[type=tel], textarea)',
  ':not([readonly], [disabled],  [autocomplete=one-time-code]):visible',
].join('');

async function stepOf(page: Page): Promise<number> {
  const [text = ''] = await page.getByText(STEP).allTextContents();
  return Number(STEP.exec(text)?.[1] ?? 0);
}

/** A second tab has the first one's storage and none of its memory, and leaves the journey as it is. */
export async function expectStepToOutlastReload(page: Page, resumesAt?: number): Promise<void> {
  const step = await stepOf(page);
  if (step <= 1) return;
  const twin = await page.context().newPage();
  await twin.goto(page.url());
  await expect
    .poll(() => stepOf(twin), `step ${step} of ${page.url()} after a reload`)
    .toBeGreaterThanOrEqual(resumesAt ?? step);
  await twin.close();
}

/** Types into the screen's first field, if it has one, and looks for that after a reload. */
export async function expectTypingToOutlastReload(page: Page): Promise<void> {
  const field = page.locator(KEPT_FIELD).first();
  if ((await field.count()) === 0) return;
  await field.fill(TYPED);
  const typed = await field.inputValue();
  await page.reload();
  await expect.soft(field, `what was typed on ${page.url()}, after a reload`).toHaveValue(typed);
}
