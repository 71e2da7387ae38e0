import { checkRoutes } from '@krapao/journey';

const waitingFor = (source) => async (ask) => {
  const { paymentId } = await ask('wallet/topUp', { amountSatang: 2000, choice: { source } });
  return `?id=${paymentId}`;
};
const unpaid = async (ask) => {
  const { paymentId } = await ask('aiCredit/buy', { creditHundredths: 2000, priceSatang: 2000 });
  return `?id=${paymentId}`;
};

checkRoutes(import.meta.dirname, {
  forgetsTyping: ['/slip'],
  changesDemo: true,
  details: {
    '/sof': unpaid,
    '/credit_sof': unpaid,
    '/payment': waitingFor('promptpay'),
    '/scb_easy_app': waitingFor('scb_easy'),
    '/scb_wechat_pay': waitingFor('wechat_pay'),
    '/slip': waitingFor('promptpay'),
  },
});
