import { expect, test } from 'vitest';
import { renderPdf } from '.';
import { runsOf, wrap } from './thai-text';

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
  expect(runsOf('INV001น้ำ A')).toEqual(['INV001', 'น้ำ', ' A']);
});

test('a long table runs over pages, in the embedded font', async () => {
  const rows = Array.from({ length: 80 }, (_, index) => [`รายการที่ ${index}`]);
  const file = await renderPdf('Test', (pdf) => pdf.table([{ label: 'ชื่อ', share: 1 }], rows));
  expect(file.toString('latin1').match(/\/Type \/Page\n/g)).toHaveLength(3);
  expect(file.toString('latin1')).toContain('Sarabun-Regular');
});
