import { expect, test } from 'vitest';
import { renderPdf } from '.';
import { printable, runsOf } from './runs';
import { wrap } from './thai-text';
import { hasAll } from './typefaces';

const within = (length) => (line) => line.length <= length;

test('Thai breaks between words, and a long reference between letters', () => {
  expect(wrap('น้ำดื่มสะอาดจากภูเขา', within(12))).toEqual(['น้ำดื่มสะอาด', 'จากภูเขา']);
  expect(wrap('ราคา ฿1,250.50 ต่อชิ้น\nINV0000000001', within(10))).toEqual([
    'ราคา',
    '฿1,250.50',
    'ต่อชิ้น',
    'INV0000000',
    '001',
  ]);
});

test('Thai that touches Latin is shaped as a run of its own', () => {
  expect(runsOf('INV001น้ำ A').map(({ text }) => text)).toEqual(['INV001', 'น้ำ', ' A']);
});

test('a long table runs over pages, in the embedded font', async () => {
  const rows = Array.from({ length: 80 }, (_, index) => [`รายการที่ ${index}`]);
  const file = await renderPdf('Test', (pdf) => pdf.table([{ label: 'ชื่อ', share: 1 }], rows));
  expect(file.toString('latin1').match(/\/Type \/Page\n/g)).toHaveLength(3);
  expect(file.toString('latin1')).toContain('Sarabun-Regular');
});

test('a short document does not wait for a long one', async () => {
  const finished = [];
  const render = (length) =>
    renderPdf('Test', (pdf) =>
      pdf.table([{ label: 'ชื่อ', share: 1 }], Array(length).fill(['รายการ'])),
    ).then(() => finished.push(length));
  // With its process already started, the short one has a thousandth of the work.
  await render(1);
  await Promise.all([render(1001), render(2)]);
  expect(finished).toEqual([1, 2, 1001]);
});

test('a document too long to hold at once keeps every page', async () => {
  const file = await renderPdf('Test', (pdf) => {
    for (let page = 0; page < 85; page++) pdf.makeRoom(740).text(`หน้า ${page}`).gap(100);
  });
  expect(file.toString('latin1').match(/\/Type \/Page\n/g)).toHaveLength(85);
});

test('every letter up to U+FFFF has a font', () => {
  const letters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code))
    .filter((one) => /\p{L}/u.test(one))
    .join('');
  const runs = runsOf(letters);
  expect(runs.map(({ text }) => text).join('')).toHaveLength(letters.length);
  expect(runs.every(({ face, text }) => hasAll(face, text))).toBe(true);
});

test('emoji are left out, a fancy letter is plain, and one that no font has is named', () => {
  expect(printable('ร้าน👩🏽‍🍳1️⃣ 𝐀 © 𓀀').replace(/\p{Cf}/gu, '')).toBe('ร้าน1 A © [U+13000]');
});

test.each([
  ['王小明 さくら', 'NotoSansSC'],
  ['김민준', 'NotoSansKR'],
  ['Иван', 'NotoSans-'],
  ['ສົມພອນ', 'NotoSansLao'],
  ['အောင်ဆန်း', 'NotoSansMyanmar'],
  ['សុខា', 'NotoSansKhmer'],
  ['محمد علي', 'NotoSansArabic'],
  ['प्रिया', 'NotoSans-'],
  ['ሰላም', 'Unifont'],
])('%s is printed in %s', async (name, font) => {
  const file = await renderPdf('Test', (pdf) => pdf.text(name).text(name, { bold: true }));
  expect(file.toString('latin1')).toContain(`+${font}`);
});
