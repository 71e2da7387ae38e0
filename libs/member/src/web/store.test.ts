// @vitest-environment jsdom
import { endSession } from '@krapao/api-client';
import { localeProblems } from '@krapao/testing';
import { beforeEach, expect, test } from 'vitest';
import { memberErrors } from '../contract';
import en from './locales/en.json';
import th from './locales/th.json';
import * as session from './store';

const state = session.useMemberSession.getState;
const card = {
  cardNo: '1',
  cardCVV: '123',
  cardExpiry: '01/30',
  cardAvailableBalance: 1,
  cardLedgerBalance: 2,
};
const wallet = { walletId: 'w', availableBalance: 3, ledgerBalance: 4 };
beforeEach(endSession);

test('the six updates fill the state, and logging out brings the defaults back', () => {
  session.setMemberId('9000000000001');
  session.setWallet({ ...wallet, status: 'Active' });
  session.setWalletId('w2');
  session.setCard({ ...card, status: 'Frozen' });
  session.setCardStatus('Active');
  session.setProfile({ name: 'มะลิ' });
  expect(state()).toEqual({
    ...card,
    ...wallet,
    memberId: '9000000000001',
    walletId: 'w2',
    walletStatus: true,
    cardStatus: true,
    name: 'มะลิ',
    nameEN: '',
    profile_image: '',
  });
  expect(localStorage).toHaveLength(0);

  endSession();
  expect(state()).toMatchObject({
    memberId: '',
    nameEN: '',
    profile_image: '',
    walletId: '-',
    cardNo: '-',
    cardCVV: '',
    walletStatus: false,
    cardStatus: false,
  });
});

test.each(['active', 'ACTIVE', 'Frozen', ''])('the status %j is not Active', (status) => {
  session.setWallet({ ...wallet, status });
  session.setCard({ ...card, status });
  expect(state()).toMatchObject({ walletStatus: false, cardStatus: false });
});

test('both languages have every key and error code', () => {
  expect(localeProblems({ th, en }, memberErrors.codes)).toEqual([]);
});
