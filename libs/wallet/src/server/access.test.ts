import { describeAccess, IGNORED, under } from '@krapao/http/testing/access';
import { afterAll } from 'vitest';
import { createRequest, saveReceiver, splitReceipt, transfer, withdraw } from '../contract';
import { bootWallet } from '../testing';

const server = await bootWallet();
afterAll(() => server.stop());
const callers = await server.addCallers();
const owner = await server.addHolder(100_000);
const stranger = await server.addHolder(100_000);
const friend = await server.addHolder();
const pinCode = owner.pin;

describeAccess('wallet', server, {
  callers,
  roles: [[/^wallet\/|^staff\/approve\//, ['finance']]],
  withoutIds: [
    ...under('wallet', 'requestOtp', 'unfreeze', 'cvv', 'setCardPin'),
    ...under('wallet', 'topUpQuote', 'topUp', 'history', 'statementLink'),
    ...under('wallet', 'requests', 'setReceiving', 'splitReceipt'),
  ],
  shared: [
    // Whom to pay, shown masked.
    ...under('wallet', 'transferQuote', 'transfer', 'saveReceiver'),
    // A request's id is sent to those who are to pay it.
    ...under('wallet', 'request', 'payShare', 'tickDishes'),
    // Its port is given the caller, and is tested where it is supplied.
    'wallet/scannedReceipt',
    // Holding the printed card is the permission.
    ...under('wallet', 'requestLinkOtp', 'linkCard'),
  ],
  trespasses: {
    async 'a transfer'() {
      const order = { toCardNo: friend.cardNo, amountSatang: 100, pinCode };
      const { transactionId } = await owner.call(transfer, order);
      const attempts = [
        ['wallet/transaction', { transactionId }],
        ['wallet/createRequest', { transactionId, totalSatang: 100 }],
      ];
      return { owner, stranger, attempts };
    },
    async 'a request'() {
      const { requestId } = await owner.call(createRequest, { totalSatang: 100 });
      return { owner, stranger, attempts: [['wallet/cancelRequest', { requestId }]] };
    },
    async 'a receipt'() {
      const receipt = { lines: [{ name: 'Soup', amountSatang: 100 }] };
      const { requestId } = await owner.call(splitReceipt, { receipt, totalSatang: 100 });
      const attempts = [
        ['wallet/divideDish', { requestId, line: 0, portions: 2 }],
        ['wallet/cancelRequest', { requestId }],
      ];
      return { owner, stranger, attempts };
    },
    async 'a saved receiver'() {
      const { entryId } = await owner.call(saveReceiver, { number: friend.cardNo, nickname: 'A' });
      const attempts = [
        ['wallet/renameReceiver', { entryId, nickname: 'Mine' }],
        ['wallet/removeReceiver', { entryId }, IGNORED],
      ];
      return { owner, stranger, attempts };
    },
    async 'a payout account'() {
      const accountId = await server.addAccount(owner);
      const withdrawal = { accountId, amountSatang: 10_000 };
      const { transactionId } = await owner.call(withdraw, { ...withdrawal, pinCode });
      const holder = { prefix: 'mr', firstName: 'Some', lastName: 'One' };
      const account = { accountId, type: 'mobile', number: '0812345678', ...holder };
      const { id: pictureId } = await server.upload(owner, { name: 'payout-account-picture' });
      const attempts = [
        ['wallet/withdrawal', { transactionId }],
        ['wallet/checkPayoutAccount', account],
        ['wallet/savePayoutAccount', { ...account, otpRef: 'ABCD', otpPin: '123456' }],
        ['wallet/payoutAccountPicture', { accountId, pictureId }],
        ['wallet/mainPayoutAccount', { accountId }],
        ['wallet/withdrawalQuote', withdrawal],
        ['wallet/withdraw', { ...withdrawal, pinCode }],
        ['wallet/removePayoutAccount', { accountId }],
      ];
      return { owner, stranger, attempts };
    },
  },
  routes: { 'wallet/payoutNotification': 'Only prompts our own inquiry' },
});
