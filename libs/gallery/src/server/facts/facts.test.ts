import { expect, test } from 'vitest';
import { deviceOf } from './device';
import { placeOf } from './place';
import { takenAtOf } from './taken-at';

const uploadedAt = new Date('2025-06-01T12:00:00+07:00');
const UPLOAD = '2025-06-01T12:00:00';

test.each([
  ['2024:04:13 09:30:00', 'IMG_20200101_000000.jpg', '2024-04-13T09:30:00'],
  ['2567:04:13 09:30:00', null, '2024-04-13T09:30:00'],
  ['2024-04-13T09:30:00', null, '2024-04-13T09:30:00'],
  ['2024/04/13 23:59:59', null, '2024-04-13T23:59:59'],
  ['2024:04:13 24:10:00', null, '2024-04-13T12:00:00'],
  ['2024:02:29   :  :  ', null, '2024-02-29T12:00:00'],
  ['1985:12:31 20:00:00', 'scan.jpg', '1985-12-31T20:00:00'],
  ['0000:00:00 00:00:00', 'IMG_20240413_093000.jpg', '2024-04-13T09:30:00'],
  ['1970:01:01 07:00:00', 'DSC_0001.JPG', UPLOAD],
  ['2023:02:31 10:00:00', null, UPLOAD],
  ['2024:13:01 10:00:00', null, UPLOAD],
  ['2099:01:01 10:00:00', null, UPLOAD],
  [undefined, 'Screenshot_20240413-093000_LINE.png', '2024-04-13T09:30:00'],
  [undefined, 'Screenshot_2024-04-13-09-30-00-123_com.app.jpg', '2024-04-13T09:30:00'],
  [undefined, 'ภาพถ่ายหน้าจอ 2567-04-13 เวลา 09.30.00.png', '2024-04-13T09:30:00'],
  [undefined, 'PXL_20240413_093000123.jpg', '2024-04-13T09:30:00'],
  [undefined, 'IMG-20240413-WA0001.jpg', '2024-04-13T12:00:00'],
  [undefined, '1712975400000.jpg', '2024-04-13T09:30:00'],
  [undefined, 'FB_IMG_1712975400000.jpg', '2024-04-13T09:30:00'],
  [undefined, 'S__20110408.jpg', UPLOAD],
  [undefined, '1000012345.jpg', UPLOAD],
])('a photo that says %s and is named %s was taken at %s', (time, fileName, thaiTime) => {
  const takenAt = takenAtOf({ exif: { time }, fileName, modifiedAt: null, uploadedAt });
  expect(takenAt).toEqual(new Date(`${thaiTime}+07:00`));
});

test.each([
  ['Apple', 'iPhone 15 Pro', 'Apple iPhone 15 Pro'],
  ['samsung', 'SM-A546E', 'Samsung SM-A546E'],
  ['NIKON CORPORATION', 'NIKON D750', 'NIKON D750'],
  ['OPPO', 'OPPO Reno8 5G', 'OPPO Reno8 5G'],
  [undefined, 'iPad', 'iPad'],
  ['Canon', undefined, 'Canon'],
  [undefined, undefined, null],
])('make %s and model %s are the device %s', (make, model, device) => {
  expect(deviceOf({ make, model })).toBe(device);
});

test.each([
  [13.75, 100.49, 'Bangkok', 'กรุงเทพมหานคร'],
  [18.8, 98.92, 'Chiang Mai', 'เชียงใหม่'],
  [7.9, 98.3, 'Phuket', 'ภูเก็ต'],
  [12.93, 100.88, 'Pattaya', 'พัทยา'],
  [35.66, 139.7, 'Tokyo, Japan', 'โตเกียว, ญี่ปุ่น'],
  [1.28, 103.86, 'Singapore', 'สิงคโปร์'],
  [-33.86, 151.21, 'Sydney, Australia', 'ซิดนีย์, ออสเตรเลีย'],
  [6.49, 99.3, 'Satun', 'สตูล'],
  [11.65, 102.56, 'Ko Kut', 'เกาะกูด'],
  [40.76, -73.99, 'New York City, US', 'นิวยอร์ก, สหรัฐฯ'],
])('%d, %d is in %s', async (latitude, longitude, en, th) => {
  expect(await placeOf({ latitude, longitude })).toEqual({ en, th });
});

test('the open sea is no place', async () => {
  expect(await placeOf({ latitude: -20, longitude: 80 })).toBeNull();
});
