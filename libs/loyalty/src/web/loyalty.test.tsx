// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { screen } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { loyaltyDomain } from '.';
import { loyaltyErrors } from '../contract';
import { bootLoyalty, named } from '../testing/boot';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootLoyalty();
afterAll(() => server.stop());

test('a member adds a code as they type it, and sees its terms', async () => {
  await server.addCoupon(
    { name: named('Fifty off'), minSatang: 30_000, place: 'shop' },
    { code: 'FIFTY' },
  );
  const { user } = await openApp('/my_coupons', {
    server,
    domains: [loyaltyDomain],
    as: await server.addBuyer(),
  });
  await sees('No coupons here');
  await user.type(screen.getByLabelText('Coupon code'), ' fif-ty');
  await user.click(await button('Add code'));
  await sees('From ฿300.00 · In the shop');
});

test('both languages have every key and error code', () => {
  expect(localeProblems({ th, en }, loyaltyErrors.codes)).toEqual([]);
});
