import { checkRoutes } from '@krapao/journey';

const latest = (type) => async (ask) => {
  const { items } = await ask('wallet/history', { type });
  return `?id=${items[0].transactionId}`;
};

checkRoutes(import.meta.dirname, {
  details: {
    '/card_history_detail': '/card_history',
    '/card_report_detail': '/card_report',
    '/bank_account_detail': '/bank_account',
    '/edit_bank_account': async (ask) => `?id=${(await ask('wallet/payoutAccounts'))[0].accountId}`,
    '/transfer_confirm': latest('transfer'),
    '/payout/bill': latest('withdraw'),
  },
  leadElsewhere: ['/deposit_confirm', '/payout_confirm'],
});
