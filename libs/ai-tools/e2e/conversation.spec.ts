import { readFile } from 'node:fs/promises';
import { inspect, logIn, logInByWire, press, sees, send, test } from '@krapao/journey';
import { pdfOf } from '@krapao/testing/documents';
import { expect } from '@playwright/test';
import sharp from 'sharp';

const CODE = "const total = 'a line of code that is far too long for a phone'; // the sum";
const TABLE =
  '| Month | Rent and service charge | Water | Electricity | Deposit |\n|-|-|-|-|-|\n| May | 12,000 | 180 | 2,450 | 24,000 |';

/** Chromium has no microphone here, so a tone stands in for the member's voice. */
function speakInTones() {
  navigator.mediaDevices.getUserMedia = async () => {
    const sound = new AudioContext();
    const tone = sound.createOscillator();
    tone.start();
    return tone.connect(sound.createMediaStreamDestination()).stream;
  };
}

test('one thread takes a picture, a PDF, a search, speech and an edit, and its charges add up', async ({
  page,
  demo,
}) => {
  const token = await logInByWire(demo.url, 'demo-verified');
  const credit = async () =>
    (await send(demo.url, 'aiService/standing', {}, { token })).credit[0].hundredths;
  const message = page.getByLabel('Your message');
  const answer = page.getByRole('article').last();
  const fromEnd = () =>
    page.evaluate(() => document.documentElement.scrollHeight - scrollY - innerHeight);
  const charges = [];
  async function ask(prompt, shown, charged) {
    await message.fill(prompt);
    await press(page, `Send · ${shown} credits`);
    await expect(message).toHaveValue('');
    await expect(answer).toContainText(`Cost ${charged} credits`);
    charges.push(charged);
  }
  async function attach(row, name, buffer) {
    await press(page, 'Attach');
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: row }).click();
    await (await choosing).setFiles({ name, mimeType: 'application/octet-stream', buffer });
    await expect(page.getByRole('button', { name: `Remove ${name}` })).toBeVisible();
  }

  await page.addInitScript(speakInTones);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await logIn(page, 'demo-verified');
  const before = await credit();
  await page.goto('/ai/gemini_chat');

  await press(page, 'Dictate');
  await press(page, 'Start speaking · 0.30 credits');
  await press(page, 'Write it down · 0.30 credits');
  await expect(message).toHaveValue(/not a real transcript \(audio\/m4a/);
  charges.push('0.30');

  const photo = sharp({ create: { width: 600, height: 400, channels: 3, background: 'orange' } });
  await attach('Photos on this phone', 'Shop.jpg', await photo.jpeg().toBuffer());
  await ask('What is this shop?', '0.30', '0.30');
  await attach('A PDF', 'Lease.pdf', await pdfOf(12));
  await ask('ค่าเช่าเดือนละเท่าไร', 'up to 2.43', '0.54');
  await expect(answer).toContainText(/image\/jpeg.*application\/pdf/s);
  await inspect(page, 'ai-chat-files');

  // Each file that is taken away, and the search, change the price at once.
  await press(page, 'Remove Shop.jpg');
  await expect(page.getByRole('button', { name: 'Send · up to 2.33 credits' })).toBeVisible();
  await press(page, 'Remove Lease.pdf');
  // After a reload too, the switch holds and the answer is in view.
  await page.reload();
  await press(page, 'Search the web');
  await ask('Rents nearby', 'up to 5.29', '1.00');
  await expect.poll(fromEnd).toBeLessThan(2);
  await expect(answer.getByRole('link', { name: /Sandbox source 1/ })).toBeVisible();
  await press(page, 'Make a picture');
  await ask('A sign for the shop', '1.50', '1.50');
  await expect(answer.getByAltText('The picture that was made')).toHaveJSProperty(
    'naturalWidth',
    1024,
  );
  await expect(answer.locator('a[href^="/ai/picture"]')).toHaveText(['Edit this picture']);
  await press(page, 'Search the web');

  // The page follows an answer, until the member scrolls up by however little.
  await message.fill(`[sandbox:slow]\n\n\`\`\`js\n${CODE}\n\`\`\`\n\n${TABLE}`);
  await press(page, 'Send · up to 1.99 credits');
  await expect(answer).toContainText('[Sandbox]');
  await expect.poll(fromEnd).toBeLessThan(2);
  const readingAt = await page.evaluate(() => (scrollBy(0, -40), scrollY));
  await expect(answer).toContainText(/Cost 0.\d\d credits/);
  charges.push(/Cost (\S+)/.exec(await answer.innerText())[1]);
  expect(await page.evaluate(() => scrollY)).toBe(readingAt);
  await press(page, 'Go to the latest');
  await expect.poll(fromEnd).toBeLessThan(2);

  await expect(answer.locator('[data-token=keyword]')).toHaveText('const');
  await press(answer, 'Copy the code');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(CODE);
  const scrolled = (table) => (table.parentElement.scrollBy(50, 0), table.parentElement.scrollLeft);
  expect(await answer.getByRole('table').evaluate(scrolled)).toBe(50);

  await page.getByRole('button', { name: 'Edit the question' }).last().click();
  await page.getByLabel('Question', { exact: true }).fill('Thank you');
  await press(page.getByRole('dialog'), 'Send · up to 1.99 credits');
  await expect(answer).toContainText(/You asked: Thank you.*Cost 0.10 credits/s);
  charges.push('0.10');
  await sees(page, 'Version 2 of 2');
  await press(answer, 'Read aloud');
  await press(answer, 'Read aloud · 0.06 credits');
  await expect(answer.locator('audio')).toHaveJSProperty('readyState', 4);
  charges.push('0.06');
  await inspect(page, 'ai-chat-edited');
  await press(page, 'Previous version');
  await expect(answer).toContainText(CODE);

  const total = charges.reduce((sum, price) => sum + Number(price.replace('.', '')), 0);
  expect(before - (await credit())).toBe(total);
  await press(page, 'This conversation');
  await sees(page, `It has cost ${(total / 100).toFixed(2)} credits in all`);
  const download = page.waitForEvent('download');
  await press(page, 'Export as Markdown');
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/Lease\.pdf.*const total/s);
  await press(page, 'Close');

  // A search opens the conversation at the turn that it found.
  await press(page, 'Start a new one');
  await press(page, 'History');
  await page.getByLabel('Search your conversations').fill('ค่าเช่า');
  await expect(page.locator('mark')).toHaveCount(1);
  await inspect(page, 'ai-chat-search');
  await page.getByRole('link', { name: /^What is this shop/ }).click();
  await expect(page.getByText('ค่าเช่าเดือนละเท่าไร', { exact: true })).toBeInViewport();
});
