import { urlPathOf } from '@krapao/protocol';
import { staffModule } from '@krapao/staff/server';
import { addStaff } from '@krapao/staff/testing';
import { afterAll, expect, test } from 'vitest';
import { address, formatAddress, PLACE_IMPORT } from '../../contract';
import { bootWithMembers } from '../../testing';
import cases from './cases.json';
import { placesFitting } from './find-places';

const server = await bootWithMembers({ modules: (platform) => [staffModule(platform, () => [])] });
afterAll(() => server.stop());
const { db } = server;

const asSet = (places) =>
  places
    .map(({ province, district, subdistrict }) => `${province} ${district} ${subdistrict}`)
    .sort();

test.each(Object.entries(cases))(
  'postcode %s gives its subdistricts',
  async (postcode, expected) => {
    expect(asSet(await placesFitting(db, 'postcode', { postcode }))).toEqual(expected.toSorted());
  },
);

test('a subdistrict gives the rest, however it is typed', async () => {
  expect((await placesFitting(db, 'subdistrict', { subdistrict: ' ต.บางวัว' }))[0]).toEqual({
    province: 'ฉะเชิงเทรา',
    district: 'บางปะกง',
    subdistrict: 'บางวัว',
    postcode: '24130',
  });
  expect(await placesFitting(db, 'postcode', { postcode: '๑๐๓๓๐' })).toHaveLength(4);
});

test('a district of five provinces offers all five, the typed one first', async () => {
  const places = await placesFitting(db, 'district', { district: 'เฉลิมพระเกียรติ', province: 'น่าน' });
  expect(places).toHaveLength(5);
  expect(places[0]).toMatchObject({ province: 'น่าน', subdistrict: '', postcode: '' });
});

test('an empty part offers what lies within the others', async () => {
  const places = await placesFitting(db, 'subdistrict', {
    district: 'เขตสวนหลวง',
    province: 'กทม.',
  });
  expect(places.map(({ subdistrict }) => subdistrict)).toContain('อ่อนนุช');
  expect(await placesFitting(db, 'district', { province: 'กรุงเทพฯ' })).toHaveLength(50);
  expect(await placesFitting(db, 'district', { district: 'ท้องถิ่นเทศบาล' })).toEqual([]);
  expect(await placesFitting(db, 'province', {})).toEqual([]);
});

test('an address is cleaned, and printed with Bangkok’s titles or the provinces’', () => {
  const typed = { house: '๙๙/๑', moo: 'หมู่ที่ 4', street: '', postcode: '11 120' };
  const printed = (more) => formatAddress(address.parse({ ...typed, ...more }));
  expect(printed({ subdistrict: 'ต.บางพูด', district: 'อ. ปากเกร็ด', province: 'จ.นนทบุรี' })).toBe(
    '99/1 หมู่ 4 ตำบลบางพูด อำเภอปากเกร็ด จังหวัดนนทบุรี 11120',
  );
  const bangkok = { subdistrict: 'แขวงใหม่', district: 'บางรัก', province: 'กทม', postcode: '10500' };
  expect(printed({ ...bangkok, moo: '-', street: 'ถนนสีลม' })).toBe(
    '99/1 ถนนสีลม แขวงใหม่ เขตบางรัก กรุงเทพมหานคร 10500',
  );
  for (const bad of [{ house: ' ' }, { moo: 'x' }, { postcode: '1050' }, { district: 'เขต' }])
    expect(address.safeParse({ ...typed, ...bangkok, ...bad }).success).toBe(false);
});

test('the longest address prints within 500 characters, and a longer part is refused by its limit', () => {
  const limits = { house: 100, street: 180, subdistrict: 50, district: 50, province: 50 };
  const longest = { moo: '99', postcode: '10500' };
  for (const [part, max] of Object.entries(limits)) longest[part] = 'ก'.repeat(max);
  expect(formatAddress(address.parse(longest)).length).toBeLessThanOrEqual(500);
  for (const [part, maximum] of Object.entries(limits)) {
    const { error } = address.safeParse({ ...longest, [part]: 'ก'.repeat(maximum + 1) });
    expect(error.issues).toMatchObject([{ path: [part], maximum }]);
  }
});

const subdistrictsIn = async (district) =>
  (await placesFitting(db, 'subdistrict', { district, province: 'กทม' })).map(
    ({ subdistrict, postcode }) => `${subdistrict} ${postcode}`,
  );

test.each([
  ['พระโขนง', ['บางจาก 10260', 'พระโขนงใต้ 10260']],
  ['พญาไท', ['สามเสนใน 10400', 'พญาไท 10400']],
  ['ดินแดง', ['ดินแดง 10400', 'รัชดาภิเษก 10400']],
  ['สัมพันธวงศ์', ['ตลาดน้อย 10100', 'สัมพันธวงศ์ 10100', 'จักรวรรดิ 10100']],
  ['บางบอน', expect.arrayContaining(['บางบอนเหนือ 10150', 'บางบอนใต้ 10150', 'คลองบางบอน 10150'])],
  ['บางกอกน้อย', expect.arrayContaining(['อรุณอมรินทร์ 10700'])],
])('%s has today’s subdistricts', async (district, expected) => {
  expect(await subdistrictsIn(district)).toEqual(expected);
});

test('staff’s list adds, changes and removes subdistricts, and leaves the rest', async () => {
  const { token } = await addStaff(server, 'support');
  const body = `จังหวัด,เขต,แขวง,รหัสไปรษณีย์,ลบออก
    กทม.,เขตบางรัก,แขวงริมน้ำ,10500,
    กทม.,บางรัก,สีลม,10501,
    กทม.,บางรัก,สีลม,10500,
    กทม.,บางรัก,สุริยวงศ์,10500,ใช่
    กทม.,บางรัก,บางรัก,10500,`;
  const send = async (save) => {
    const url = `${server.url}${urlPathOf(PLACE_IMPORT.path)}?save=${save}`;
    const headers = { authorization: `Bearer ${token}` };
    return (await (await fetch(url, { method: 'POST', headers, body })).json()).data;
  };
  expect(await send(false)).toMatchObject({ added: 1, changed: 2, unchanged: 1, saved: false });
  expect(await send(true)).toMatchObject({ added: 1, changed: 2, saved: true });
  expect(await send(true)).toMatchObject({ added: 0, changed: 0, unchanged: 4 });
  expect(await subdistrictsIn('บางรัก')).toEqual([
    'บางรัก 10500',
    'มหาพฤฒาราม 10500',
    'สีลม 10501',
    'สีลม 10500',
    'สี่พระยา 10500',
    'ริมน้ำ 10500',
  ]);
});

test('an address in English gets no Thai titles', () => {
  const typed = {
    house: '12',
    moo: '4',
    street: 'Sukhumvit Rd',
    subdistrict: 'Khlong Toei',
    district: 'Khlong Toei',
    province: 'Bangkok',
    postcode: '10110',
  };
  expect(formatAddress(address.parse(typed))).toBe(
    '12 Moo 4 Sukhumvit Rd, Khlong Toei, Khlong Toei, Bangkok 10110',
  );
  expect(formatAddress(address.parse({ ...typed, district: 'คลองเตย' }))).toBe(
    '12 หมู่ 4 Sukhumvit Rd Khlong Toei เขตคลองเตย กรุงเทพมหานคร 10110',
  );
});
