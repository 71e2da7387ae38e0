import { expect, test } from 'vitest';
import { publicAddressesOf, requireAddress } from './address';

// Nothing here connects anywhere, or asks a real name server.
const answering =
  (...addresses) =>
  async () =>
    addresses.map((address) => ({ address, family: address.includes(':') ? 6 : 4 }));
const HOOK = new URL('https://shop.example/hook');
const PUBLIC = '93.184.215.14';

test.each([
  '127.0.0.1',
  '0.0.0.0',
  '10.1.2.3',
  '172.16.0.1',
  '192.168.1.1',
  '169.254.1.1',
  '100.64.0.1',
  '198.18.0.1',
  '224.0.0.1',
  '::1',
  '::',
  'fd00::1',
  'fe80::1',
  '::ffff:10.0.0.1',
  '::a00:1',
  '64:ff9b::a00:1',
  '2002:a00:1::',
])('a name that has the address %s among others gives none to connect to', async (address) => {
  expect(await publicAddressesOf(HOOK, answering(PUBLIC, address), false)).toEqual([]);
});

test('public addresses pass, over HTTPS only', async () => {
  expect(await publicAddressesOf(HOOK, answering(PUBLIC, '2606:2800::1'), false)).toHaveLength(2);
  expect(await publicAddressesOf(new URL('http://shop.example/'), answering(PUBLIC), true)).toEqual(
    [],
  );
});

test('the demo may call loopback, and nothing else that is private', async () => {
  expect(await publicAddressesOf(HOOK, answering('127.0.0.1'), true)).toHaveLength(1);
  expect(await publicAddressesOf(HOOK, answering('10.0.0.1'), true)).toEqual([]);
});

test.each([
  'shop.example/hook',
  'http://shop.example/',
  'ftp://shop.example/',
  'javascript:alert(1)',
  'https://user:pass@shop.example/',
  'https://localhost/',
  'https://database/',
  'https://2130706433/',
  'https://0x7f.1/',
  'https://[::1]/',
  'https://10.0.0.1/',
])('%s cannot be saved', (typed) => {
  expect(() => requireAddress(typed, false)).toThrow('public HTTPS');
});
