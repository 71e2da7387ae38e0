import { expect, test } from 'vitest';
import { address, formatAddress } from '../../contract';
import cases from './cases.json';
import { placesFitting } from './find-places';

const asSet = (places) =>
  places
    .map(({ province, district, subdistrict }) => `${province} ${district} ${subdistrict}`)
    .sort();

test.each(Object.entries(cases))(
  'postcode %s gives its subdistricts',
  async (postcode, expected) => {
    expect(asSet(await placesFitting('postcode', { postcode }))).toEqual(expected.toSorted());
  },
);

test('a subdistrict gives the rest, however it is typed', async () => {
  expect((await placesFitting('subdistrict', { subdistrict: ' ต.บางวัว' }))[0]).toEqual({
    province: 'ฉะเชิงเทรา',
    district: 'บางปะกง',
    subdistrict: 'บางวัว',
    postcode: '24130',
  });
  expect(await placesFitting('postcode', { postcode: '๑๐๓๓๐' })).toHaveLength(4);
});

test('a district of five provinces offers all five, the typed one first', async () => {
  const places = await placesFitting('district', { district: 'เฉลิมพระเกียรติ', province: 'น่าน' });
  expect(places).toHaveLength(5);
  expect(places[0]).toMatchObject({ province: 'น่าน', subdistrict: '', postcode: '' });
});

test('an empty part offers what lies within the others', async () => {
  const places = await placesFitting('subdistrict', { district: 'เขตสวนหลวง', province: 'กทม.' });
  expect(places.map(({ subdistrict }) => subdistrict)).toContain('อ่อนนุช');
  expect(await placesFitting('district', { province: 'กรุงเทพฯ' })).toHaveLength(50);
  expect(await placesFitting('district', { district: 'ท้องถิ่นเทศบาล' })).toEqual([]);
  expect(await placesFitting('province', {})).toEqual([]);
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
