import { pdfOf, videoOf } from '@krapao/testing/documents';
import { expect } from '@playwright/test';
import { inspect, logIn, test } from '@krapao/journey';

test('a member claims credit, chats, asks about a PDF and a video, and plays speech, each at the price shown', async ({
  page,
}) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  async function creditAtHub() {
    await page.goto('/ai');
    const figure = page
      .getByRole('region', { name: 'Credit to spend' })
      .getByText(/^[\d,]+\.\d\d$/)
      .first();
    return Number((await figure.innerText()).replace(/\D/g, ''));
  }
  async function openTool(name) {
    await page.goto('/ai');
    await page.getByRole('link', { name: new RegExp(`^${name}`) }).click();
  }
  async function askAbout(accept, name, buffer, price, shown = price) {
    await page
      .locator(`input[accept*="${accept}"]`)
      .setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
    await page.getByLabel('Your message').fill('What is in it?');
    await press(`Send · ${shown} credits`);
    await expect(page.getByText(`Cost ${price} credits`)).toBeVisible();
    await expect(page.getByRole('article')).toContainText(`${buffer.length} bytes`);
    await inspect(page, `ai-${accept}`);
  }

  await logIn(page, 'demo-verified');
  const before = await creditAtHub();
  await page.getByRole('link', { name: 'Welcome credit' }).click();
  await press('Claim 20.00 credits');
  await expect(page.getByRole('button', { name: 'Claim 20.00 credits' })).toBeHidden();
  expect(await creditAtHub()).toBe(before + 2000);
  await expect(page.getByRole('link', { name: 'Welcome credit' })).toBeHidden();

  await page.getByRole('link', { name: 'Prompt book' }).click();
  await page.getByRole('link', { name: /^Prompt helper/ }).click();
  await page.getByLabel('Job', { exact: true }).fill('Name my café [sandbox:slow]');
  await press('Build the prompt');
  await inspect(page, 'ai-helper-built');
  await page.getByRole('link', { name: 'Use in chat' }).click();
  await expect(page.getByLabel('Your message')).toHaveValue(/Name my café.*friendly/s);
  await press('Send · up to 1.99 credits');
  const answer = page.getByRole('article');
  await expect(answer).toContainText('[Sandbox]');
  await expect(answer).not.toContainText('gemini');
  await expect(answer).toContainText(/Name my café.*gemini.*Cost 0.10 credits/s);
  await inspect(page, 'ai-chat');

  await openTool('Ask a document');
  await askAbout('pdf', 'Shop lease.pdf', await pdfOf(12), '0.44', 'up to 2.33');
  await openTool('Vision');
  // It takes two requests, and the line drops at the second.
  const offsets = [];
  await page.route('**/media/resumable/*/*', (route) => {
    const isSecond =
      route.request().method() === 'PATCH' &&
      offsets.push(route.request().headers()['upload-offset']) === 2;
    return isSecond ? route.abort('connectionreset') : route.fallback();
  });
  await askAbout('video', 'My clip.webm', await videoOf(7, 1_500_000), '0.90');
  expect(offsets.map(Number)).toEqual([0, 8 * 2 ** 20, 8 * 2 ** 20]);

  await openTool('Text to speech');
  await page.getByLabel('Text to read').fill('สวัสดีครับ'.repeat(10));
  await page.getByRole('radio', { name: 'Thai' }).check();
  await page.getByRole('radio', { name: 'Male', exact: true }).check();
  await press('Speak · 0.05 credits');
  await expect(page.getByText('Cost 0.05 credits')).toBeVisible();
  await expect(page.getByText(/th-TH-Chirp3-HD-SANDBOX-MALE/)).toBeVisible();
  await inspect(page, 'ai-speech');
  const peak = await page.locator('audio').evaluate(async (audio) => {
    await audio.play();
    await new Promise((resolve) => audio.addEventListener('timeupdate', resolve));
    const sound = await new AudioContext().decodeAudioData(
      await (await fetch(audio.src)).arrayBuffer(),
    );
    return sound.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
  });
  expect(peak).toBeGreaterThan(0.02);
  expect(peak).toBeLessThan(0.9);

  expect(await creditAtHub()).toBe(before + 2000 - 10 - 44 - 90 - 5);
});
