import { checkRoutes, PIN, press } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  forgetsTyping: ['/ai/code_krapao_pro'],
  consoleDetails: {
    async '/pro-codes/:id'(page) {
      await press(page, 'Issue codes');
      await page.getByLabel('Name').fill('Book fair');
      await page.getByLabel('Number of codes').fill('2');
      await press(page, 'Issue');
    },
  },
  changesDemo: true,
  details: {
    async '/credit_confirm'(ask) {
      const pack = { creditHundredths: 2000, priceSatang: 2000 };
      const paid = await ask('aiCredit/buy', { ...pack, choice: { source: 'card' }, pinCode: PIN });
      return `?payment=${paid.paymentId}`;
    },
  },
});
