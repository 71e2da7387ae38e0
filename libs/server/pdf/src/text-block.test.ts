import sharp from 'sharp';
import { expect, test } from 'vitest';
import { fitText, hasInk, textBlock } from './text-block';

const BOX = { x: 100, y: 100, width: 400, height: 300, size: 100, fill: 'black' };

/** Where the ink is, in a picture that is larger than the box. */
async function inkOf(text) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="600" height="500"><rect width="600" height="500" fill="white"/>${textBlock(text, BOX)}</svg>`;
  const { info } = await sharp(Buffer.from(svg)).trim().toBuffer({ resolveWithObject: true });
  const { trimOffsetLeft, trimOffsetTop, width, height } = info;
  return { top: -trimOffsetTop, right: width - trimOffsetLeft, bottom: height - trimOffsetTop };
}

test('Thai lines end between words, and lose nothing', () => {
  const words = ['ก๋วยเตี๋ยว', 'เนื้อ', 'ตุ๋น', 'พิเศษ', 'ซื้อ', 'หนึ่ง', 'แถม', 'หนึ่ง'];
  const { lines } = fitText(words.join(''), BOX);
  expect(lines.join('')).toBe(words.join(''));
  expect(lines.length).toBeGreaterThan(1);
  for (const line of lines) expect(line).toMatch(new RegExp(`^(${words.join('|')})+$`));
});

test('a headline breaks between its phrases where it can', () => {
  const box = { width: 1080, height: 220, size: 70 };
  expect(fitText('ก๋วยเตี๋ยวเนื้อตุ๋นน้ำข้นสูตรคุณปู่ ซื้อ 1 แถม 1', box).lines).toEqual([
    'ก๋วยเตี๋ยวเนื้อตุ๋นน้ำข้นสูตรคุณปู่',
    'ซื้อ 1 แถม 1',
  ]);
});

test('a count stays with its unit', () => {
  const terms = 'ลด ฿20.00 เมื่อจ่ายผ่านแอป คนละ 1 ครั้ง (ซื้อครบ ฿100.00)';
  const { lines } = fitText(terms, { width: 580, height: 245, size: 64 });
  expect(lines.join('\n')).toContain('1 ครั้ง');
});

test('a tone mark stands above its vowel, after Latin too', async () => {
  for (const [bare, marked] of [
    ['ที', 'ที่'],
    ['Aซือ', 'Aซื้อ'],
    ['นำ', 'น้ำ'],
  ])
    expect((await inkOf(marked)).top).toBeLessThan((await inkOf(bare)).top - 10);
});

test.each(['ปู่ฎีกาน้ำ'.repeat(12), 'W'.repeat(80), `ก${'้'.repeat(59)}`, '</svg><script> & "x"'])(
  '%s stays in its box',
  async (text) => {
    const { top, right, bottom } = await inkOf(text);
    expect([top >= 100, right <= 502, bottom <= 400]).toEqual([true, true, true]);
  },
);

test('emoji alone would draw nothing', () => {
  expect(['🍜 🔥\u200b', '🍜 ฿59'].map(hasInk)).toEqual([false, true]);
});
