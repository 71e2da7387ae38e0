import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { enterPin, inspect, logIn, press, sees, test } from '@krapao/journey';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';

const WORDS = {
  en: {
    own: 'My number',
    next: 'Next',
    topUp: 'Confirm top-up',
    toppedUp: 'Top-up completed',
    check: 'Check and confirm',
    biller: 'Provincial Electricity (PEA)',
    pay: 'Pay this bill',
    paid: 'Bill paid',
    paidBefore: /may already be paid/,
  },
  th: {
    own: 'เบอร์ของฉัน',
    next: 'ถัดไป',
    topUp: 'ยืนยันการเติมเงิน',
    toppedUp: 'เติมเงินสำเร็จ',
    check: 'ตรวจสอบรายการ',
    biller: 'การไฟฟ้าส่วนภูมิภาค',
    pay: 'ยืนยันจ่ายบิล',
    paid: 'จ่ายบิลสำเร็จ',
    paidBefore: /อาจจ่ายไปแล้ว/,
  },
};

/** A bill's Code 128 as a phone would photograph it: askew, on a larger sheet, and as a JPEG. */
async function photoOfBarcode(
  text: string,
): Promise<{ name: string; mimeType: string; buffer: Buffer }> {
  const wasm = await readFile(
    createRequire(import.meta.url).resolve('zxing-wasm/writer/zxing_writer.wasm'),
  );
  await prepareZXingModule({
    overrides: { wasmBinary: new Uint8Array(wasm).buffer },
    fireImmediately: true,
  });
  const { svg } = await writeBarcode(text, { format: 'Code128', scale: 4 });
  const paper = '#f4f1e8';
  const buffer = await sharp(Buffer.from(svg))
    .rotate(2, { background: paper })
    .extend({ top: 700, bottom: 200, left: 120, right: 120, background: paper })
    .flatten({ background: paper })
    .jpeg({ quality: 70 })
    .toBuffer();
  return { name: 'bill.jpg', mimeType: 'image/jpeg', buffer };
}

test('a member tops up a phone with points, and pays a scanned electricity bill by card', async ({
  page,
}) => {
  for (const [language, member, month] of [
    ['en', 'demo-verified', '670429'],
    ['th', 'demo-merchant', '670529'],
  ] as const) {
    const words = WORDS[language];
    const heading = (name: string): Promise<void> =>
      expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
    await logIn(page, member, language);
    await inspect(page, `bills-home-${language}`);

    await page.locator('a[href="/mobile_top_up"]').click();
    await press(page, words.own);
    await page.getByRole('radio', { name: 'AIS' }).check();
    await press(page, '฿100');
    await inspect(page, `bills-top-up-${language}`);
    await page.getByRole('radio', { name: /^(Points|พอยต์)/ }).check();
    await press(page, words.next);
    await heading(words.check);
    await inspect(page, `bills-top-up-confirm-${language}`);
    await press(page, words.topUp);
    await enterPin(page);
    await heading(words.toppedUp);
    await sees(page, /^100\.00 (points|พอยต์)$/);
    await inspect(page, `bills-top-up-receipt-${language}`);

    const photo = await photoOfBarcode(`|099400016550100\r123456789012\r${month}\r64922`);
    await page.goto('/scan_qr');
    await page.locator('input[type=file]').setInputFiles(photo);
    await sees(page, words.biller);
    await sees(page, '฿649.22');
    await page.getByRole('radio', { name: /GCARD/ }).check();
    await inspect(page, `bills-scanned-${language}`);
    await press(page, words.next);
    await sees(page, '฿655.22');
    await inspect(page, `bills-confirm-${language}`);
    await press(page, words.pay);
    await enterPin(page);
    await heading(words.paid);
    await inspect(page, `bills-receipt-${language}`);

    await page.goto('/bills?step=scan');
    await page.locator('input[type=file]').setInputFiles(photo);
    await sees(page, words.paidBefore);
  }
});
